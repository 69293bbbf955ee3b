package dev.folktag.formats.read;

import dev.folktag.core.FolktagException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * An input's bytes, un-gzipped, whose start can be looked at beforehand. It never waits for more
 * than it must, and its failures are unchecked, so that no parser takes one for the end of the
 * input. Closing it leaves the input open.
 */
final class Bytes extends InputStream {
  /** UTF-32LE's mark starts with UTF-16LE's, and so goes first. */
  private static final List<Charset> MARKED =
      Stream.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")
          .map(Charset::forName)
          .toList();

  private final InputStream in;
  private final String name;
  private final byte[] head = new byte[1 << 16];
  private @Nullable InputStream plain;
  private int peeked;
  private int replayed;
  private boolean ended;

  Bytes(InputStream in, String name) {
    this.in = in;
    this.name = name;
  }

  /** Adds to the head whatever has arrived, and returns false if it can grow no more. */
  boolean peekMore() {
    int count = peeked == head.length ? -1 : fetch(head, peeked, head.length - peeked);
    peeked += Math.max(count, 0);
    return count >= 0;
  }

  /** Returns the encoding of the byte order mark, waiting only while there may yet be one. */
  Optional<Charset> markedEncoding() {
    return MARKED.stream().filter(each -> startsWith("\uFEFF".getBytes(each))).findFirst();
  }

  private boolean startsWith(byte[] mark) {
    for (int at = 0; at < mark.length; at++) {
      while (at == peeked) {
        if (!peekMore()) {
          return false;
        }
      }
      if (head[at] != mark[at]) {
        return false;
      }
    }
    return true;
  }

  byte[] head() {
    return Arrays.copyOf(head, peeked);
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    if (replayed == peeked) {
      return fetch(into, offset, length);
    }
    int count = Math.min(length, peeked - replayed);
    System.arraycopy(head, replayed, into, offset, count);
    replayed += count;
    return count;
  }

  private int fetch(byte[] into, int offset, int length) {
    try {
      if (plain == null) {
        plain = Gzip.unwrap(in);
      }
      int count = ended ? -1 : plain.read(into, offset, length);
      ended = count < 0;
      return count;
    } catch (EOFException e) {
      throw new FolktagException(name + ": the gzip data is cut off", e);
    } catch (ZipException e) {
      throw new FolktagException(name + ": the gzip data is damaged (" + e.getMessage() + ")", e);
    } catch (IOException e) {
      throw new UncheckedIOException(name + ": " + e.getMessage(), e);
    }
  }
}
