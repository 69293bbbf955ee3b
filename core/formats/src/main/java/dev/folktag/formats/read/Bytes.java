package dev.folktag.formats.read;

import dev.folktag.core.FolktagException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * An input's bytes, un-gzipped, whose start can be looked at beforehand. It never waits for more
 * than it must, and its failures are unchecked, so that no parser takes one for the end of the
 * input. Closing it leaves the input open.
 */
final class Bytes extends InputStream {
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
