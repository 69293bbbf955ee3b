package dev.folktag.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class ConsoleTest {
  @Test
  void progress_onATerminal_isDrawnInPlaceAndErasedBeforeAMessage() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, true);

    console.progress().progress("reading", 12_000, -1);
    console.progress().progress("learning", 1, 2);
    console.say("Done.");

    assertThat(err.toString(UTF_8))
        .matches("\r+reading 12,000\r {14}\rlearning \\[#{15}-{15}] 50%\r {45}\rDone.\\R");
  }
}
