package dev.folktag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightColumnTest {
  private static final String HEADER = "text,tags,weight\n";

  @Test
  void convert_columnCalledWeight_isIgnored() {
    assertThat(Run.withInput(HEADER + "anvil,tools,50 kg\n", "convert", "-").out())
        .contains("anvil")
        .doesNotContain("weight");
  }

  @Test
  void convert_namedColumn_writesWeightsThatNeedNoOptionToRead() {
    String table = HEADER + "anvil,tools,2.5\nsaw,tools,\n";

    String json = Run.withInput(table, "convert", "-", "--weight-column", "weight").out();

    assertThat(json).hasLineCount(2).containsOnlyOnce("weight").contains("\"document_weight\":2.5");
    assertThat(Run.withInput(json, "convert", "-").out()).isEqualTo(json);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "50 kg", "3d", "NaN", "1e99"})
  void convert_badWeight_namesItsLine(String weight) {
    Run run =
        Run.withInput(
            HEADER + "anvil,tools," + weight, "convert", "-", "--weight-column", "weight");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("line 2: weight must be a positive number");
  }
}
