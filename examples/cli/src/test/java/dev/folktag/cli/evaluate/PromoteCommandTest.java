package dev.folktag.cli.evaluate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.cli.Pets;
import dev.folktag.cli.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromoteCommandTest {
  @TempDir Path folder;
  private Path small;
  private Path large;

  @BeforeEach
  void train() throws IOException {
    small = Pets.model(folder);
    large = folder.resolve("large.model");
    assertThat(Run.withInput(Pets.CORPUS.repeat(2), "train", "-", "-o", large).status()).isZero();
  }

  @Test
  void promote_noWorse_copiesItsBytes() {
    assertThat(promote(large, small).status()).isZero();
    assertThat(small).hasSameBinaryContentAs(large);
  }

  @Test
  void promote_halfTheDocuments_leavesCurrentAndSaysWhy() throws IOException {
    assertRefused(small, large, "training documents fell from 60 to 30");
  }

  @Test
  void promote_damagedNew_leavesCurrent() throws IOException {
    byte[] bytes = Files.readAllBytes(large);
    Files.write(large, Arrays.copyOf(bytes, bytes.length - 1));
    assertRefused(large, small, "large.model: ");
  }

  @Test
  void promote_noCurrent_createsItOnlyAfterTheCheck() {
    Path live = folder.resolve("live.model");

    assertThat(Run.withInput(Pets.CORPUS, "promote", small, live, "--check", "-").err())
        .contains("too few documents");
    assertThat(live).doesNotExist();
    assertThat(promote(small, live).status()).isZero();
    assertThat(live).hasSameBinaryContentAs(small);
  }

  @Test
  void promote_sameFile_isBadUsage() {
    assertThat(promote(small, folder.resolve("./pets.model")))
        .isEqualTo(
            Run.failure(
                2, "CURRENT " + folder.resolve("./pets.model") + " would overwrite the input"));
  }

  @ParameterizedTest
  @CsvSource({
    "--precision=0.6, --seed=1, precision target of 60.0%",
    "--precision=0.6, --precision=0.5, precision target of 60.0%",
    "--min-probability=0.6, --min-probability=0.5, lowers the threshold",
    "--top=1, --seed=1, limit of 1"
  })
  void promote_weakerPolicy_isRefusedUnlessAllowed(String strict, String free, String reason)
      throws IOException {
    Run.withInput(Pets.CORPUS, "train", "-", "-o", small, strict);
    Run.withInput(Pets.CORPUS, "train", "-", "-o", large, free);

    assertRefused(large, small, reason);
    assertThat(promote(Files.copy(small, folder.resolve("same.model")), small).status()).isZero();
    assertThat(
            Run.withInput(
                    Pets.CORPUS.repeat(4),
                    "promote",
                    large,
                    small,
                    "--check",
                    "-",
                    "--allow-weaker-policy")
                .status())
        .isZero();
  }

  @Test
  void promote_anotherFinishesDuringTheCheck_leavesTheOthersModel() throws IOException {
    Path slow = Files.copy(small, folder.resolve("slow.model"));
    InputStream check =
        new ByteArrayInputStream(Pets.CORPUS.repeat(4).getBytes(UTF_8)) {
          private boolean overtaken;

          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            if (!overtaken) {
              overtaken = true;
              assertThat(promote(large, small).status()).isZero();
            }
            return super.read(buffer, offset, length);
          }
        };

    Run run =
        Run.on(check, OutputStream.nullOutputStream(), "promote", slow, small, "--check", "-");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("has changed since it was read");
    assertThat(small).hasSameBinaryContentAs(large);
  }

  private static void assertRefused(Path candidate, Path current, String reason)
      throws IOException {
    byte[] before = Files.readAllBytes(current);
    Run run = promote(candidate, current);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(reason);
    assertThat(current).hasBinaryContent(before);
  }

  private static Run promote(Path candidate, Path current) {
    return Run.withInput(Pets.CORPUS.repeat(4), "promote", candidate, current, "--check", "-");
  }
}
