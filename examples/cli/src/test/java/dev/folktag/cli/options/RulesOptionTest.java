package dev.folktag.cli.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.classifiers.Folktag;
import dev.folktag.cli.Pets;
import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesOptionTest {
  @TempDir static Path folder;
  private static Path model;
  private static Path rules;

  @BeforeAll
  static void train() throws IOException {
    model = Pets.model(folder);
    rules =
        Files.writeString(
            folder.resolve("rules.json"),
            "{Dog: {aliasOf: 'pet'}, '猫': {aliasOf: 'pet'}, bird: {blocked: true},"
                + " fish: {threshold: 0.5}}");
  }

  @Test
  void tag_mergedTag_isExplainedByItsLikeliestName() {
    Run run = Run.of("tag", model, "--text", "puppy barks", "--rules", rules, "--explain");

    assertThat(run.out()).containsOnlyOnce("\"tag\":").contains("\"pet\"", "\"known\":1", "bark");
    assertThat(run.err()).isEqualTo(rules + ": no tag of the model matches \"fish\".\n");
  }

  @Test
  void tag_bestTagBlocked_givesItsPlaceToTheNext() {
    Run run = Run.of("tag", model, "--text", "parrot squawks", "--rules", rules, "--top", "1");

    assertThat(run.out()).containsOnlyOnce("\"tag\":").contains("\"pet\"");
  }

  @Test
  void evaluate_rules_alsoRewriteTheTrueTags() throws IOException {
    Run run = Run.of("evaluate", model, Pets.corpus(folder), "--rules", rules, "--json", "--full");

    assertThat(run.out())
        .contains("\"untagged\":10", "\"unknownTags\":0", "\"truePositives\":20")
        .doesNotContain("bird");
  }

  @Test
  void train_rules_rewriteTheCorpusAndAreMatchedAgainstIt() throws IOException {
    Path ruled = folder.resolve("ruled.model");

    Run run =
        Run.of(
            "train", Pets.corpus(folder), "-o", ruled, "--rules", rules, "--untagged-as-negatives");

    assertThat(run.err()).contains(rules + ": no tag of the corpus matches \"fish\".\n");
    assertThat(Folktag.load(ruled).tags()).containsExactly("pet");
  }

  @Test
  void train_outputIsTheRulesFile_isRefused() throws IOException {
    assertThat(Run.of("train", Pets.corpus(folder), "-o", rules, "--rules", rules))
        .isEqualTo(Run.failure(2, "-o " + rules + " would overwrite the input"));
  }
}
