package dev.folktag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingTest {
  private static final String UNTAGGED = "Body,Queue\nrocket,space\n";

  @TempDir Path folder;

  private Path train(String rows) {
    Path model = folder.resolve("model");
    Run run = Run.withInput("text,tags\n" + rows + "bread oven,food\n", "train", "-", "-o", model);
    assertThat(run.err()).contains("Learned 2 tags");
    return model;
  }

  @Test
  void convert_namedColumn_printsJsonLines() {
    Run run = Run.withInput(UNTAGGED, "convert", "-", "--tags-column", "queue");

    assertThat(run.out()).isEqualTo("{\"id\":\"0\",\"text\":\"rocket\",\"tags\":[\"space\"]}\n");
    assertThat(run.err())
        .startsWith("Read 1 document as csv: 1 with tags, 1 different tag.\n")
        .endsWith("Commonest tags: \"space\" (1).\n");
  }

  @Test
  void convert_noDocuments_isAnError() {
    assertThat(Run.withInput("text,tags\n", "convert", "-"))
        .isEqualTo(Run.failure(1, "standard input: no documents were found"));
  }

  @Test
  void convert_badRecord_leavesNoFileUnlessSkipped() {
    Path out = folder.resolve("out.jsonl");
    String table = "text,tags\na,b\n" + "c\n".repeat(7);

    assertThat(Run.withInput(table, "convert", "-", "-o", out).status()).isOne();
    assertThat(out).doesNotExist();
    assertThat(Run.withInput(table, "convert", "-", "-o", out, "--skip-bad-records").err())
        .contains("line 3", "Skipped 7 bad records.");
    assertThat(out).content().hasLineCount(1);
  }

  @Test
  void convert_assignmentsAndDocuments_countsThoseUnmatched() throws IOException {
    Path pages = Files.writeString(folder.resolve("pages.csv"), "id,title\n1,One\n");

    Run run = Run.withInput("user,item,tag\nu,1,a\nu,2,b\n", "convert", "-", "--documents", pages);

    assertThat(run.out()).isEqualTo("{\"id\":\"1\",\"title\":\"One\",\"tags\":[\"a\"]}\n");
    assertThat(run.err()).contains("Left out 1 resource ");
  }

  @ParameterizedTest
  @CsvSource({"--encoding,nonsense", "--input-format,xls", "--date-order,up", "--thresholds,5"})
  void convert_badOption_isBadUsage(String option, String value) {
    Run run = Run.of("convert", "-", option, value);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(option, value);
  }

  @Test
  void commands_fileWithoutTags_listItsColumnsOnlyIfTheyNeedTags() {
    Path model = train("rocket,space\n");
    String columns = "the columns are \"Body\", \"Queue\"";

    assertThat(Run.withInput(UNTAGGED, "train", "-", "-o", model).err()).contains(columns);
    assertThat(Run.withInput(UNTAGGED, "evaluate", model, "-").err()).contains(columns);
    assertThat(Run.withInput(UNTAGGED, "compare", "-").err()).contains(columns);
    assertThat(Run.withInput(UNTAGGED, "tag", model, "-").status()).isZero();
    assertThat(Run.withInput(UNTAGGED, "convert", "-").status()).isZero();
  }

  @Test
  void train_oneTagInTwoCasesUnderATurkishLocale_learnsItOnce() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      Path model = train("rocket,NASA ISS\nrocket,nasa iss\norbit,NASA ISS\n");

      assertThat(Run.of("tag", model, "--text", "ORBIT", "--top", 1).out()).contains("NASA ISS");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void train_hugeTokenAndTag_savesAndLoads() {
    String huge = "x".repeat(70_000);
    Path model = train("rocket " + huge + "," + huge + "\n");

    assertThat(Run.of("tag", model, "--text", "rocket", "--top", 1).out()).contains(huge);
  }

  @Test
  void tag_trailingNewline_changesNoScore() {
    Path model = train("rocket,space\n");

    assertThat(Run.withInput("text\n\"rocket\n\"\n", "tag", model, "-", "--top", 2).out())
        .contains("space")
        .isEqualTo(Run.withInput("text\nrocket", "tag", model, "-", "--top", 2).out());
  }
}
