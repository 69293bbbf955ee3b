package dev.folktag.hierarchy.partition;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.FolktagException;
import dev.folktag.core.support.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Scans lines of whole numbers, skipping those that start with {@code %}, and words errors. */
final class NumberLines {
  private static final int END = -1;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final InputStream in;
  private final String source;
  private final byte[] buffer = new byte[1 << 16];
  private final byte[] token = new byte[32];
  private int position;
  private int limit;
  private int line;

  NumberLines(InputStream in, String source) throws IOException {
    this.in = in;
    this.source = source;
    int markLength = BYTE_ORDER_MARK.length;
    limit = in.readNBytes(buffer, 0, markLength);
    if (Arrays.equals(buffer, 0, limit, BYTE_ORDER_MARK, 0, markLength)) {
      position = markLength;
    }
  }

  /** Returns the number of the current line, from 1. */
  int line() {
    return line;
  }

  /** Moves to the next line that is not a comment, and tells whether there is one. */
  boolean nextLine() throws IOException {
    do {
      if (line > 0) {
        skipLine();
      }
      if (peek() == END) {
        return false;
      }
      line++;
    } while (hasNumber() && peek() == '%');
    return true;
  }

  /** Moves to the next line that is neither a comment nor blank, and tells whether there is one. */
  boolean nextFilledLine() throws IOException {
    while (nextLine()) {
      if (hasNumber()) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether anything is left on this line. */
  boolean hasNumber() throws IOException {
    int next = peek();
    for (; isSpace(next); next = peek()) {
      position++;
    }
    return !endsLine(next);
  }

  /** Reads a number within bounds; {@code what} names it in an error. */
  int number(String what, int min, int max) throws IOException {
    if (!hasNumber()) {
      throw error(what + " is missing");
    }
    long value = 0;
    int length = 0;
    boolean valid = true;
    for (int c = peek(); !isSpace(c) && !endsLine(c) && length < token.length; c = peek()) {
      token[length++] = buffer[position++];
      value = 10 * value + c - '0';
      valid &= c >= '0' && c <= '9' && value <= max;
    }
    if (!valid || value < min || length == token.length) {
      String found = new String(token, 0, length, UTF_8).replaceAll("\\p{C}", "?");
      throw error(
          what + " must be a whole number from " + min + " to " + max + ", not \"" + found + "\"");
    }
    return (int) value;
  }

  FolktagException error(String cause) {
    return error(Math.max(line, 1), cause);
  }

  FolktagException error(int line, String cause) {
    return new FolktagException(source + ", line " + line + ": " + cause);
  }

  private void skipLine() throws IOException {
    while (!endsLine(peek())) {
      position++;
    }
    if (peek() == '\r') {
      position++;
    }
    if (peek() == '\n') {
      position++;
    }
  }

  private int peek() throws IOException {
    return position < limit || fill() ? buffer[position] & 0xFF : END;
  }

  private boolean fill() throws IOException {
    Workers.checkInterrupted();
    position = 0;
    limit = in.read(buffer);
    return limit > 0;
  }

  private static boolean isSpace(int c) {
    return c == ' ' || c == '\t';
  }

  private static boolean endsLine(int c) {
    return c == '\n' || c == '\r' || c == END;
  }
}
