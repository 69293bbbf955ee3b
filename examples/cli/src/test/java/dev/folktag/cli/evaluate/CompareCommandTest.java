package dev.folktag.cli.evaluate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.cli.Pets;
import dev.folktag.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
  /** Forty tags, enough for a hierarchy, whose words are right only two times in three. */
  private static final String NOISY =
      IntStream.range(0, 240)
          .mapToObj(
              i ->
                  "{\"text\": \"w"
                      + (i % 3 == 0 ? i * i % 37 : i % 40)
                      + "\", \"tags\": [\"t"
                      + i % 40
                      + "\"]}\n")
          .collect(joining());

  @TempDir Path folder;

  @Test
  void compare_preset_printsEveryTable() {
    Run run =
        Run.withInput(
            Pets.CORPUS + "{\"text\": \"stray\"}", "compare", "-", "--preset", "wirantono");

    assertThat(run.out().lines().map(line -> line.strip().replaceAll(" +", " ")))
        .containsSubsequence(
            "30 documents (1 more left out, untagged), 3 tags, 4 folds, preset wirantono, seed 1",
            "Chosen tags",
            "SVM, flat 100.0% 100.0% 100.0% 100.0% 100.0% 100.0%",
            "Ranked tags",
            "Groups of tags",
            "Mean areas",
            // One tag is alone in its group, so only its parent can tell it apart.
            "SVM, hierarchical 0.8333 1.0000 3",
            "Hierarchical against flat: areas",
            "SVM: AU-ROCCH +0.00 1.000 ~ 1.000 ~",
            "Seconds, over all folds");
  }

  @Test
  void compare_tooFewTagsToGroup_saysSo() {
    assertThat(Run.withInput(Pets.CORPUS, "compare", "-").out())
        .contains("too few tags to group")
        .doesNotContain("Groups of tags");
  }

  @Test
  void compare_tagOnOneDocument_isAMissWithoutAreas() {
    String corpus =
        Pets.CORPUS + "{\"text\": \"puppy barks kennel\", \"tags\": [\"dog\", \"wolf\"]}";

    Run run = Run.withInput(corpus, "compare", "-", "--preset", "wirantono", "--json");

    assertThat(run.out().replace('"', '\''))
        .hasLineCount(1)
        .startsWith("{'documents':31,'untagged':0,'tags':4,'folds':4,'models':[{'learner':'nb',")
        .contains(
            "'learner':'svm','hierarchical':false,'micro':{'precision':1.0,'recall':0.96875,",
            "'roc':{'documents':31,'tags':3,",
            "'microF1':{'pairs':31,",
            "'macroF1':{'pairs':4,",
            "'auRocch':{'pairs':3,");
  }

  @Test
  void compare_figures_followTheSeedAndNotTheThreads() {
    assertThat(figures("--threads=1"))
        .contains("\"groups\"")
        .isEqualTo(figures("--threads=3"))
        .isNotEqualTo(figures("--seed=2"));
  }

  @Test
  void compare_reportOfTagsThatLookLikeMarkup_keepsThemAsText() throws IOException {
    String corpus = Pets.CORPUS.replace("dog", "</script><img src=x>").replace("bird", "<!--a&b");
    Path report = folder.resolve("report.html");

    Run.withInput(corpus, "compare", "-", "--folds", 2, "--report", report);

    assertThat(Files.readString(report))
        .contains("&lt;/script&gt;&lt;img src=x&gt;", "\\u003c/script>\\u003cimg src=x>", "猫")
        .contains("Chart.js v", "Table 4.4", "Table 4.6", "Table 4.7", "Table 4.8")
        .doesNotContain("<img", "<!--", "<link", "<script src", "sourceMappingURL");
  }

  @Test
  void compare_badOptions_areRefusedBeforeReading() {
    assertThat(Run.of("compare", "absent", "--folds", 1))
        .isEqualTo(Run.failure(2, "--folds must be at least 2, not 1"));
    assertThat(Run.of("compare", "absent", "--preset", "best"))
        .isEqualTo(Run.failure(2, "--preset must be wirantono, not best"));
    assertThat(Run.of("compare", "absent", "--report", folder))
        .isEqualTo(Run.failure(1, folder + ": is a folder"));
  }

  @Test
  void compare_moreFoldsThanDocuments_refuses() {
    Run run = Run.withInput(Pets.CORPUS, "compare", "-", "--folds", 31);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("31", "30").hasLineCount(1);
  }

  private static String figures(String option) {
    String json = Run.withInput(NOISY, "compare", "-", "--folds=2", "--json", option).out();
    return json.replaceAll("\"seconds\":\\{.*?}", "");
  }
}
