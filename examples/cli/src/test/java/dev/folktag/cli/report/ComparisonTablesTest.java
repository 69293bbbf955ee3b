package dev.folktag.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.eval.significance.Significance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTablesTest {
  @ParameterizedTest
  @CsvSource({
    "0.0001, 1, <0.001 ++",
    "0.01, 1, 0.010 +",
    "0.009, -1, 0.009 --",
    "0.05, -1, 0.050 ~"
  })
  void verdict_pValueAndDirection_giveTheMark(double p, int direction, String expected) {
    assertThat(ComparisonTables.verdict(new Significance(40, 0, p, direction)).strip())
        .isEqualTo(expected);
  }
}
