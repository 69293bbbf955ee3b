package dev.folktag.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.cli.Pets;
import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateCommandTest {
  private static final String FISH = "{\"text\": \"guppy swims aquarium\", \"tags\": [\"fish\"]}\n";

  @TempDir Path folder;
  private Path model;
  private Path grown;

  @BeforeEach
  void train() throws IOException {
    model = Pets.model(folder);
    grown = Files.writeString(folder.resolve("grown.jsonl"), Pets.CORPUS + FISH.repeat(10));
  }

  @Test
  void update_learnAddAndRetireInPlace_doesAllThree() throws IOException {
    Run run =
        Run.of(
            "update",
            model,
            grown,
            "--learn",
            "DOG",
            "--new-tags",
            "--retire",
            "bird",
            "-o",
            model);

    assertThat(run.err().lines())
        .containsExactly(
            "Added 1 tag (fish).",
            "Retrained 1 tag (dog).",
            "Retired 1 tag (bird).",
            "The model has 3 tags.");
    TagModel updated = Folktag.load(model);
    assertThat(updated.tags()).containsExactlyInAnyOrder("猫", "dog", "fish");
    assertThat(updated.rank("a guppy swims", 1).get(0).tag()).isEqualTo("fish");
  }

  @Test
  void update_retireOnly_needsNoCorpus() throws IOException {
    Run.of("update", model, "--retire", "dog", "--retire", "bird", "-o", model);

    assertThat(Folktag.load(model).tags()).containsExactly("猫");
  }

  @Test
  void update_retireEveryTag_isRefused() {
    Run.of("update", model, "--retire", "dog", "--retire", "bird", "-o", model);

    assertThat(Run.of("update", model, "--retire", "猫", "-o", model))
        .isEqualTo(Run.failure(2, "--retire would leave the model without tags"));
  }

  @Test
  void update_excludedWords_stayOutOfTheNewTags() throws IOException {
    Path words = Files.writeString(folder.resolve("words.txt"), "aquarium\n");

    Run.of("update", model, grown, "--new-tags", "--exclude-words", words, "-o", model);

    assertThat(Folktag.load(model).vocabulary()).contains("swim").doesNotContain("aquarium");
  }

  @Test
  void update_badRequests_areRefusedAndLeaveTheModel() throws IOException {
    byte[] before = Files.readAllBytes(model);

    assertThat(Run.of("update", model, "-o", model))
        .isEqualTo(Run.failure(2, "give at least one of --learn, --new-tags and --retire"));
    assertThat(Run.of("update", model, "--new-tags", "-o", model))
        .isEqualTo(Run.failure(2, "--learn and --new-tags need a CORPUS"));
    assertThat(Run.of("update", model, "--retire", "yak", "-o", model))
        .isEqualTo(Run.failure(2, "--retire: the model has no tag \"yak\""));
    assertThat(Run.of("update", model, grown, "--learn", "dog", "--retire", "Dog", "-o", model))
        .isEqualTo(Run.failure(2, "cannot both --learn and --retire \"Dog\""));
    assertThat(Run.of("update", model, grown, "--learn", "yak", "-o", model))
        .isEqualTo(Run.failure(1, "no document has the tag \"yak\""));
    assertThat(Run.of("update", model, grown, "--new-tags", "-o", grown).status()).isEqualTo(2);
    assertThat(model).hasBinaryContent(before);
  }

  @Test
  void trainFromOrUpdate_inPlace_keepWhatWasLeftOutUntilItIsForgotten(@TempDir Path own)
      throws IOException {
    Path pets = Pets.corpus(own);
    Path file = own.resolve("kept.model");
    Path words = Files.writeString(own.resolve("words"), "kitten");
    Run.of("train", pets, "-o", file, "--exclude-words", words, "--learner", "nb");
    Run.of("update", file, "--retire", "dog", "-o", file);

    assertThat(Run.of("update", file, pets, "--new-tags", "--learn", "猫", "-o", file).err())
        .contains("has 2 tags");
    assertThat(Run.of("train", pets, "--from", file, "-o", file).err()).contains("2 tags");
    assertThat(Run.of("info", file).out()).contains("Naive Bayes");
    assertThat(Run.of("info", file, "--vocabulary").out())
        .contains("purr")
        .doesNotContain("kitten");
    assertThat(Run.of("train", pets, "--from", file, "-o", file, "--forget", "retired-tags").err())
        .contains("3 tags");
  }
}
