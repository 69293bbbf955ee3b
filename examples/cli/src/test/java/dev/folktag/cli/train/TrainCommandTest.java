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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainCommandTest {
  private static final String UNTAGGED = "{\"text\": \"an empty basket\"}\n";

  @TempDir Path folder;
  private Path model;

  @BeforeEach
  void nameTheModel() {
    model = folder.resolve("out.model");
  }

  @ParameterizedTest
  @CsvSource({"svm, auto", "svm, flat", "tribuo-svm, auto", "nb, flat"})
  void train_anyLearner_writesAWorkingModelAndNothingElse(String learner, String hierarchy)
      throws IOException {
    Path corpus = Pets.corpus(folder);

    Run run = Run.of("train", corpus, "-o", model, "--learner", learner, "--hierarchy", hierarchy);

    assertThat(run.status()).isZero();
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .startsWith("Read 30 documents")
        .contains("Learned 3 tags from 30 documents")
        .contains("On 30 held-out documents: P@1 ")
        .contains("Columns: ", "text from \"text\"")
        .hasLineCount(5);
    assertThat(Folktag.load(model).rank("a puppy barks", 1).get(0).tag()).isEqualTo("dog");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("pets.jsonl", "out.model");
  }

  @Test
  void train_json_printsCountsAndTimes() {
    Run run = Run.withInput(Pets.CORPUS, "train", "-", "-o", model, "--json");

    assertThat(run.out().replaceAll("\\d+\\.\\d+", "S"))
        .isEqualTo(
            """
            {"documents":30,"tags":3,"seconds":{"read":S,"features":S,"learn":S,"write":S}}
            """);
  }

  @Test
  void train_untaggedDocuments_areLeftOutAndCountedUnlessNegatives() {
    String corpus = Pets.CORPUS + UNTAGGED.repeat(2);

    assertThat(Run.withInput(corpus, "train", "-", "-o", model).err())
        .contains("from 30 documents", "Left out 2 untagged documents");
    assertThat(Run.withInput(corpus, "train", "-", "-o", model, "--untagged-as-negatives").err())
        .contains("from 32 documents")
        .doesNotContain("Left out");
  }

  @Test
  void train_badLine_givesFileLineAndCauseAndWritesNoModel() throws IOException {
    Path corpus = Files.writeString(folder.resolve("bad.jsonl"), Pets.CORPUS + "42\n");

    assertThat(Run.of("train", corpus, "-o", model))
        .isEqualTo(Run.failure(1, corpus + ", line 31: each line must be a JSON object, not 42"));
    assertThat(folder.toFile().list()).containsExactly("bad.jsonl");
  }

  @Test
  void train_badLine_leavesTheOldModel() throws IOException {
    Files.writeString(model, "old");

    assertThat(Run.withInput("{", "train", "-", "-o", model).status()).isEqualTo(1);
    assertThat(model).hasContent("old");
  }

  @Test
  void train_missingCorpus_namesIt() {
    Path corpus = folder.resolve("absent.jsonl");

    assertThat(Run.of("train", corpus, "-o", model))
        .isEqualTo(Run.failure(1, corpus + ": no such file"));
  }

  @Test
  void train_outputCannotBeWritten_failsBeforeReading() {
    Path nowhere = folder.resolve("absent/out.model");

    assertThat(Run.withInput("not a corpus", "train", "-", "-o", nowhere))
        .isEqualTo(Run.failure(1, nowhere + ": its folder does not exist"));
    assertThat(Run.withInput("not a corpus", "train", "-", "-o", folder))
        .isEqualTo(Run.failure(1, folder + ": is a folder"));
  }

  @Test
  void train_outputIsTheInputByAnotherName_refuses() throws IOException {
    Path corpus = Pets.corpus(folder);
    Path alias = folder.resolve("./pets.jsonl");

    assertThat(Run.of("train", corpus, "-o", alias))
        .isEqualTo(Run.failure(2, "-o " + alias + " would overwrite the input"));
    assertThat(Files.readString(corpus)).isEqualTo(Pets.CORPUS);
  }
}
