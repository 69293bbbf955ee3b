package dev.folktag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @Test
  void run_noCommand_listsTheCommands() {
    Run run = Run.of();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("demo", "train", "tag", "evaluate", "partition");
  }

  @ParameterizedTest
  @ValueSource(strings = {"demo", "train", "tag", "evaluate", "partition"})
  void run_help_goesToStandardOutput(String command) {
    Run run = Run.of(command, "--help");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("folktag " + command, "--threads");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          trian                                | folktag train
          train c                              | --output
          train c -o m --learner forest        | --learner must be svm, tribuo-svm or nb, not forest
          train c -o m --hierarchy deep        | --hierarchy must be auto, flat, balanced, wirantono, modularity, taxonomy or a JSON file, not deep
          train c -o m --threads 0             | --threads must be at least 1, not 0
          tag m                                | exactly one of
          tag m c --text t                     | exactly one of
          tag m c --top 0                      | --top must be at least 1, not 0
          tag m c --min-probability 90         | must be from 0 to 1, not 90
          tag m c --min-probability NaN        | must be from 0 to 1, not NaN
          partition g 0 -o f                   | K must be at least 1, not 0
          """)
  void run_badUsage_exitsWith2BeforeOpeningAnyFile(String args, String message) {
    Run run = Run.of((Object[]) args.split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
  }

  @Test
  void run_readerClosesThePipe_endsQuietly() {
    assertThat(Run.on(InputStream.nullInputStream(), failing("Broken pipe"), "demo"))
        .isEqualTo(new Run(0, "", ""));
  }

  @Test
  void run_diskIsFull_saysSoOnce(@TempDir Path folder) throws IOException {
    Path model = Pets.model(folder);

    assertThat(Run.on(System.in, failing("No space"), "tag", model, Pets.corpus(folder)))
        .isEqualTo(Run.failure(1, "cannot write the results: No space"));
  }

  @Test
  void run_outOfMemory_saysHowToAllowMore(@TempDir Path folder) {
    InputStream tooMuch =
        new InputStream() {
          @Override
          public int read() {
            throw new OutOfMemoryError();
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            return read();
          }
        };

    Run run =
        Run.on(tooMuch, OutputStream.nullOutputStream(), "train", "-", "-o", folder.resolve("m"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("out of memory", "JAVA_OPTS=-Xmx").hasLineCount(1);
  }

  private static OutputStream failing(String message) {
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        throw new IOException(message);
      }
    };
  }
}
