package dev.folktag.formats.read;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;

/** Undoes gzip compression where there is any. */
final class Gzip {
  /** A control character, so no text starts with it. */
  private static final int FIRST_BYTE = 0x1F;

  private Gzip() {}

  static InputStream unwrap(InputStream in) throws IOException {
    int first = in.read();
    if (first < 0) {
      return InputStream.nullInputStream();
    }
    PushbackInputStream whole = new PushbackInputStream(in);
    whole.unread(first);
    return first == FIRST_BYTE ? new GZIPInputStream(new Unfinished(whole), 1 << 16) : whole;
  }

  /**
   * GZIPInputStream looks for a further member only if bytes are available at once, and so would
   * drop the rest of {@code cat a.gz b.gz} whenever the pipe ran dry between the two.
   */
  private static final class Unfinished extends FilterInputStream {
    Unfinished(InputStream in) {
      super(in);
    }

    @Override
    public int available() {
      return 1;
    }
  }
}
