package dev.folktag.core.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class InformationGainTest {
  private static final InformationGain GAIN =
      new InformationGain(
          SparseMatrix.indicator(
              5, new int[][] {{0, 1, 3}, {0, 3}, {1, 3}, {3, 4}, {0, 3, 4}, {1, 3, 4}}));

  @Test
  void of_tiedAbsentAndConstantFeatures_agreesWithScikitLearn() {
    // mutual_info_score of the label with each column
    assertThat(GAIN.of(new int[] {0, 1, 2}))
        .containsExactly(
            new double[] {0.0566330123, 0.0566330123, 0, 0, 0.6931471806}, within(1e-9));
  }

  @Test
  void of_emptyClass_isZero() {
    assertThat(GAIN.of(new int[0])).containsOnly(0);
    assertThat(GAIN.of(new int[] {0, 1, 2, 3, 4, 5})).containsOnly(0);
  }

  @Test
  void best_tie_goesToTheLowerFeature() {
    assertThat(GAIN.best(new int[] {0, 1, 2}, 2)).containsExactly(0, 4);
    assertThat(GAIN.best(new int[] {0, 1, 2}, 9)).containsExactly(0, 1, 2, 3, 4);
  }
}
