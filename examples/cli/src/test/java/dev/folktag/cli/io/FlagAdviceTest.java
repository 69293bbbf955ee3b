package dev.folktag.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.cli.Run;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagAdviceTest {
  private static final FlagAdvice ADVICE =
      new FlagAdvice(
          Set.of(
              "--untagged-as-negatives",
              "--date-order",
              "--text-column",
              "--format",
              "--input-format",
              "--skip-bad-records"));

  @ParameterizedTest
  @CsvSource({
    "set untaggedAsNegatives; if not, set --untagged-as-negatives; if not",
    "set ReadOptions.withDateOrder, set --date-order",
    "ReadOptions.withColumns(TEXT) or ReadOptions.withFormat, --text-column or --input-format",
    "use ReadOptions.withBadRecordsSkipped, use --skip-bad-records",
    "set minDocumentFrequency to 3, set minDocumentFrequency to 3",
    "the tag untaggedAsNegatives, the tag untaggedAsNegatives"
  })
  void apply_message_namesOnlyFlagsThatTheCommandHas(String message, String advised) {
    assertThat(ADVICE.apply(message)).isEqualTo(advised);
  }

  @Test
  void convert_ambiguousDate_advisesAFlagThatWorks() {
    String table = "text,tags,date\nhello,a,01/02/2024\n";

    assertThat(Run.withInput(table, "convert", "-").err()).contains("set --date-order");
    assertThat(Run.withInput(table, "convert", "-", "--date-order=day-first").out())
        .contains("2024-02-01");
  }
}
