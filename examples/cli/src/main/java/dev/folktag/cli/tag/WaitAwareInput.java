package dev.folktag.cli.tag;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A stream that runs an action before each read that may have to wait. */
final class WaitAwareInput extends FilterInputStream {
  private final Runnable beforeWaiting;

  WaitAwareInput(InputStream in, Runnable beforeWaiting) {
    super(in);
    this.beforeWaiting = beforeWaiting;
  }

  @Override
  public int read() throws IOException {
    announceWait();
    return in.read();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    announceWait();
    return in.read(bytes, offset, length);
  }

  private void announceWait() throws IOException {
    if (in.available() == 0) {
      beforeWaiting.run();
    }
  }
}
