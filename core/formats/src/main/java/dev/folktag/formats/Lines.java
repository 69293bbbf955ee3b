package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.FolktagException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** An input's lines of text, and errors that say where in it they happened. */
final class Lines {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final int QUOTED_LENGTH = 40;

  private final InputStream in;
  private final String name;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final Queue<String> peeked = new ArrayDeque<>();
  private @Nullable LineSplitter splitter;
  private long number;

  Lines(InputStream in, String name) {
    this.in = in;
    this.name = name;
  }

  /** Returns the first line that is not blank, stripped, without consuming it; "" if none is. */
  String opening() {
    for (String line = read(); line != null; line = read()) {
      peeked.add(line);
      if (!line.isBlank()) {
        return line.strip();
      }
    }
    return "";
  }

  /** Returns the next line, or null after the last. */
  @Nullable String next() {
    String line = peeked.isEmpty() ? read() : peeked.remove();
    number += line == null ? 0 : 1;
    return line;
  }

  /** Returns an error in the line that {@link #next} last returned. */
  FolktagException error(String problem, @Nullable Throwable cause) {
    return errorAt(number, problem, cause);
  }

  /** Returns an error in the line that {@link #opening} returned. */
  FolktagException errorInOpening(String problem) {
    return errorAt(peeked.size(), problem, null);
  }

  /** Returns the start of a text in quotes, fit for a message. */
  static String quote(String text) {
    String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
    return '"' + start.replaceAll("\\p{Cc}", "?") + '"';
  }

  private @Nullable String read() {
    long reading = number + peeked.size() + 1;
    try {
      if (splitter == null) {
        splitter = new LineSplitter(Gzip.unwrap(in));
      }
      ByteBuffer bytes = splitter.next();
      if (bytes == null) {
        return null;
      }
      // Files that were joined end to end have a mark on later lines too.
      String line = decoder.decode(bytes).toString();
      return line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line;
    } catch (CharacterCodingException e) {
      throw errorAt(reading, "not valid UTF-8; save the file in that encoding", e);
    } catch (LineSplitter.TooLongException e) {
      throw errorAt(reading, "longer than the limit of " + LineSplitter.MAX_MIB + " MiB", e);
    } catch (EOFException e) {
      throw errorAt(reading, "the gzip data is cut off", e);
    } catch (ZipException e) {
      throw errorAt(reading, "the gzip data is damaged (" + e.getMessage() + ")", e);
    } catch (IOException e) {
      throw new UncheckedIOException(name + ": " + e.getMessage(), e);
    }
  }

  private FolktagException errorAt(long line, String problem, @Nullable Throwable cause) {
    return new FolktagException(name + ", line " + line + ": " + problem, cause);
  }
}
