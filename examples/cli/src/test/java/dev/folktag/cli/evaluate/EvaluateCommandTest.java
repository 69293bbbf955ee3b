package dev.folktag.cli.evaluate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.classifiers.Folktag;
import dev.folktag.cli.Pets;
import dev.folktag.cli.Run;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.formats.options.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateCommandTest {
  /** The model says "dog" twice: once rightly, and once for a tag that it has never seen. */
  private static final String TEST =
      """
      {"text": "puppy barks kennel", "tags": ["Dog"]}
      {"text": "puppy barks kennel", "tags": ["wolf"]}
      """;

  @TempDir static Path folder;
  private static Path model;

  @BeforeAll
  static void train() throws IOException {
    model = Pets.model(folder);
  }

  @Test
  void evaluate_tables_showBothViewsAndEachTag() {
    Run run = Run.withInput(TEST, "evaluate", model, "-");

    assertThat(run.out().lines().map(line -> line.strip().replaceAll(" +", " ")))
        .containsSubsequence(
            "2 documents",
            "3 tags in the model (2 never true here, so not in macro)",
            "1 tag unknown to the model (true 1 time)",
            "micro 50.00% 100.00% 66.67%",
            "macro, with unknown tags 25.00% 50.00% 33.33%",
            "P@1 50.00%, P@3 16.67%, P@5 10.00%",
            "1 2 50.00% 100.00% 66.67% dog",
            "1 0 - 0.00% 0.00% wolf (unknown)");
  }

  @Test
  void evaluate_exactTags_keepsCasesApartInTheReport() throws IOException {
    Path corpus =
        Files.writeString(folder.resolve("exact.jsonl"), Pets.CORPUS.replace("bird", "DOG"));
    Path exact = folder.resolve("exact.model");
    Path report = folder.resolve("exact.html");
    Folktag.trainer()
        .exactTags(true)
        .build()
        .train(CorpusFiles.open(corpus, ReadOptions.defaults()))
        .save(exact);

    Run run = Run.of("evaluate", exact, corpus, "--json", "--report", report);

    assertThat(run.out().replace('"', '\'')).contains("'roc':{'documents':30,'tags':3,");
    assertThat(report).content(UTF_8).contains("[10,10,10]");
  }

  @Test
  void evaluate_json_givesFractions() {
    Run run = Run.withInput(TEST, "evaluate", model, "-", "--json");

    assertThat(run.out().replace('"', '\''))
        .hasLineCount(1)
        .startsWith("{'documents':2,'untagged':0,'micro':{'precision':0.5,'recall':1.0,")
        .contains(
            "'precisionAt':{'1':0.5,",
            "'unknownTags':1,'unknownTagUses':1",
            "'includingUnknown':{'micro':{'precision':0.5,'recall':0.5,'f1':0.5}",
            "{'tag':'dog','known':true,'positives':1,'given':2,'truePositives':1,",
            "{'tag':'wolf','known':false,");
  }

  @Test
  void evaluate_propensities_weighAnUnseenTagMost() throws IOException {
    Run run = Run.withInput(TEST, "evaluate", model, "-", "--propensities", Pets.corpus(folder));

    // dog weighs 1 + (ln 30 - 1) (2.5 / 11.5)^0.55 = 2.037, and the missed wolf 4.180.
    assertThat(run.out()).contains("Recall@1 50.00%", "nDCG@1 50.00%", "PSP@1 32.77%");
  }

  @Test
  void evaluate_fullOnFlatModel_addsAreasAlone() {
    Run run = Run.withInput(TEST, "evaluate", model, "-", "--full");

    assertThat(run.out())
        .contains("AU-ROC 0.5000, AU-ROCCH 0.5000, over 1 tag and 2 documents")
        .doesNotContain("by distance", "PSP");
  }

  @Test
  void evaluate_fullOnHierarchy_addsGroupsAndDistances() throws IOException {
    Path tree = folder.resolve("tree.model");
    Run.of("train", Pets.corpus(folder), "-o", tree, "--preset", "wirantono");

    Run run = Run.withInput(Pets.CORPUS, "evaluate", tree, "-", "--full", "--json");

    assertThat(run.out().replace('"', '\''))
        .contains(
            "'roc':{'documents':30,'tags':3,'auRoc':0.833",
            "'auRocch':1.0}",
            "'groups':{'micro':{'precision':1.0,",
            "'byDistance':{'micro':{'precision':1.0,");
  }

  @Test
  void evaluate_reportOfStandardInput_listsKnownAndUnknownTags() throws IOException {
    Path report = folder.resolve("report.html");

    Run.withInput(TEST, "evaluate", model, "-", "--report", report);

    assertThat(Files.readString(report))
        .contains("<h1>pets.model on standard input</h1>", "\"tags\":[\"dog\",\"wolf\"]", "猫");
  }

  @Test
  void evaluate_reportOntoModel_refuses() {
    assertThat(Run.withInput(TEST, "evaluate", model, "-", "--report", model))
        .isEqualTo(Run.failure(2, "--report " + model + " would overwrite the input"));
  }

  @Test
  void evaluate_noTaggedDocument_refuses() {
    Run run = Run.withInput("{\"text\": \"puppy\"}", "evaluate", model, "-");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("no tags were found");
  }
}
