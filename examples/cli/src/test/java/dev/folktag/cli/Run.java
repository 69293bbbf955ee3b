package dev.folktag.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.cli.io.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** What one run of the command, in this process, left behind. */
public record Run(int status, String out, String err) {
  public static Run of(Object... args) {
    return withInput("", args);
  }

  public static Run withInput(String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Run run = on(new ByteArrayInputStream(input.getBytes(UTF_8)), out, args);
    return new Run(run.status, out.toString(UTF_8), run.err);
  }

  /** Runs on the caller's streams, so that {@link #out} is empty. */
  public static Run on(InputStream in, OutputStream out, Object... args) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
    int status = Main.run(new Console(in, out, err, false), words);
    return new Run(status, "", err.toString(UTF_8).replace(System.lineSeparator(), "\n"));
  }

  /** Returns how a command that fails with this message ends. */
  public static Run failure(int status, String message) {
    return new Run(status, "", "folktag: " + message + "\n");
  }
}
