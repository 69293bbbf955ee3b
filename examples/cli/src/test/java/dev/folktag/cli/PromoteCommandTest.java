package dev.folktag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        .isEqualTo(Run.failure(2, "NEW and CURRENT are the same file; train into another one"));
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
