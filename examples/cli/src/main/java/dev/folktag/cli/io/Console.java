package dev.folktag.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.ProgressListener;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Set;

/** The standard streams, in UTF-8 whatever the locale: results on one, all else on the other. */
public final class Console {
  private final InputStream in;
  private final OutputStream outBytes;
  private final Writer out;
  private final PrintWriter err;
  private final ProgressLine progress;
  private FlagAdvice advice = new FlagAdvice(Set.of());

  public Console(InputStream in, OutputStream out, OutputStream err, boolean showsProgress) {
    this.in = in;
    this.outBytes = new BufferedOutputStream(new Results(out), 1 << 16);
    this.out = new OutputStreamWriter(outBytes, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
    this.progress =
        new ProgressLine(showsProgress ? this.err : new PrintWriter(Writer.nullWriter()));
  }

  /**
   * Bypasses System.out, which hides write errors. Java 17 cannot tell whether standard error alone
   * is a terminal, so the launcher says.
   */
  public static Console system() {
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return new Console(System.in, out, System.err, Boolean.getBoolean("folktag.progress"));
  }

  public InputStream in() {
    return in;
  }

  /** Returns the stream for results, having cleared any progress out of their way. */
  public Writer out() {
    progress.erase();
    return out;
  }

  /** Returns the stream under {@link #out}, for results that are already UTF-8. */
  public OutputStream outBytes() {
    flush();
    return outBytes;
  }

  /** Returns the stream for summaries and errors, having cleared any progress out of their way. */
  public PrintWriter err() {
    progress.erase();
    return err;
  }

  /**
   * Names the running command's flags, which messages then advise in place of the API's options.
   */
  public void advise(Set<String> flags) {
    advice = new FlagAdvice(flags);
  }

  public void say(String line) {
    err().println(advice.apply(line));
  }

  public ProgressListener progress() {
    return progress;
  }

  public void flush() {
    try {
      out().flush();
    } catch (IOException e) {
      throw new OutputException(e);
    }
  }

  /** A failure to write results, as opposed to one in a file that a command was given. */
  public static final class OutputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutputException(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  /** Fails once and then discards, so that flushing on the way out does not report it again. */
  private static final class Results extends OutputStream {
    private OutputStream out;

    Results(OutputStream out) {
      this.out = out;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        out = nullOutputStream();
        throw new OutputException(e);
      }
    }
  }
}
