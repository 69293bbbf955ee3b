package dev.folktag.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.classifiers.Folktag;
import dev.folktag.cli.Pets;
import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainerOptionsTest {
  @TempDir Path folder;
  private Path corpus;
  private Path model;

  @BeforeEach
  void writeCorpus() throws IOException {
    String loud = "{\"text\": \"puppy growls\", \"tags\": [\"DOG\"]}\n";
    corpus = Files.writeString(folder.resolve("pets.jsonl"), Pets.CORPUS + loud);
    model = folder.resolve("pets.model");
  }

  @Test
  void train_fromItsOwnOutput_keepsTheOptionsThatAreNotGiven() throws IOException {
    Run.of(
        "train",
        corpus,
        "-o",
        model,
        "--high-effort",
        "--untagged-as-negatives",
        "--exact-tags",
        "--half-life",
        1.5,
        "--seed",
        7);

    Run run = Run.of("train", corpus, "-o", model, "--from", model, "--seed", 8);

    assertThat(run.status()).isZero();
    assertThat(Folktag.header(model).info().settings())
        .containsEntry("highEffort", "true")
        .containsEntry("untaggedAsNegatives", "true")
        .containsEntry("exactTags", "true")
        .containsEntry("halfLife", "PT36H")
        .containsEntry("seed", "8");
  }

  @Test
  void train_fromWithNegatedOptions_turnsThemOff() throws IOException {
    Run.of("train", corpus, "-o", model, "--high-effort", "--exact-tags");
    assertThat(Folktag.load(model).tags()).contains("dog", "DOG");

    Run.of("train", corpus, "-o", model, "--from", model, "--no-high-effort", "--no-exact-tags");

    assertThat(Folktag.header(model).info().settings())
        .containsEntry("highEffort", "false")
        .containsEntry("exactTags", "false");
  }

  @Test
  void train_twoSpellings_reportsTheMerger() {
    assertThat(Run.of("train", corpus, "-o", model).err())
        .endsWith("Merged the spellings of 1 tag (dog = DOG); see --exact-tags.\n");
  }

  @Test
  void train_excludedWordsAndMaxCharacters_keepWordsOut() throws IOException {
    Path words = Files.writeString(folder.resolve("words.txt"), "\uFEFFKittens\r\n\r\nparrot\r\n");

    Run.of("train", corpus, "-o", model, "--exclude-words", words, "--max-characters", 13);

    assertThat(Folktag.load(model).vocabulary())
        .contains("purr", "bark")
        .doesNotContain("kitten", "parrot", "kennel");
  }

  @Test
  void train_badValues_areExplained() throws IOException {
    Path words = Files.write(folder.resolve("words.txt"), new byte[] {(byte) 0xE9});

    assertThat(Run.of("train", corpus, "-o", model, "--half-life", 0))
        .isEqualTo(Run.failure(2, "--half-life must be a positive number of days, not 0.0"));
    assertThat(Run.of("train", corpus, "-o", model, "--max-characters", 0))
        .isEqualTo(Run.failure(2, "--max-characters must be at least 1, not 0"));
    assertThat(Run.of("train", corpus, "-o", model, "--exclude-words", words))
        .isEqualTo(Run.failure(1, words + ": is not UTF-8 text"));
  }
}
