package dev.folktag.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Splits bytes at LF, CRLF or CR. A {@code BufferedReader} decodes ahead, so it would blame bad
 * bytes on an earlier line, and it sets no limit on a line's length.
 */
final class LineSplitter {
  static final int MAX_MIB = 64;

  private final InputStream in;
  private byte[] buffer = new byte[1 << 16];
  private int start;
  private int end;
  private boolean afterCarriageReturn;
  private boolean ended;

  LineSplitter(InputStream in) {
    this.in = in;
  }

  /** Returns the next line without its ending, valid until the next call; null after the last. */
  @Nullable ByteBuffer next() throws IOException {
    if (afterCarriageReturn && (start < end || fill()) && buffer[start] == '\n') {
      start++;
    }
    afterCarriageReturn = false;
    int length = 0;
    do {
      for (int at = start + length; at < end; at++) {
        if (buffer[at] == '\n' || buffer[at] == '\r') {
          afterCarriageReturn = buffer[at] == '\r';
          return take(at, at + 1);
        }
      }
      length = end - start;
    } while (fill());
    return length == 0 ? null : take(end, end);
  }

  private ByteBuffer take(int lineEnd, int nextStart) {
    ByteBuffer line = ByteBuffer.wrap(buffer, start, lineEnd - start);
    start = nextStart;
    return line;
  }

  /** Reads whatever has arrived, and returns false at the end of the input. */
  private boolean fill() throws IOException {
    if (ended) {
      return false;
    }
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, end - start);
      end -= start;
      start = 0;
    } else if (end == MAX_MIB << 20) {
      throw new TooLongException();
    } else if (end == buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * end);
    }
    int count = in.read(buffer, end, buffer.length - end);
    ended = count < 0;
    end += Math.max(count, 0);
    return !ended;
  }

  /** A line that does not end within the limit. */
  static final class TooLongException extends IOException {
    private static final long serialVersionUID = 1;
  }
}
