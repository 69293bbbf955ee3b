package dev.folktag.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Weighting;
import org.junit.jupiter.api.Test;

class FeatureWeightsTest {
  private static final SparseMatrix COUNTS =
      new SparseMatrix(
          3,
          new int[] {0, 2, 3, 6, 6},
          new int[] {0, 2, 0, 0, 1, 2},
          new float[] {3, 1, 2, 100, 1, 2});

  @Test
  void apply_tfIdf_agreesWithScikitLearn() {
    // TfidfTransformer(sublinear_tf=True)
    float[] expected = {0.8618048f, 0.5072401f, 1, 0.9063461f, 0.2533315f, 0.3381714f};

    assertThat(FeatureWeights.fit(Weighting.tfIdf(), COUNTS, feature -> 1).apply(COUNTS).values())
        .containsExactly(expected, within(1e-6f));
  }

  @Test
  void apply_emphasis_scalesBeforeNormalising() {
    assertThat(
            FeatureWeights.fit(Weighting.unitLength(), COUNTS, f -> f == 2 ? 4 : 1)
                .apply(COUNTS)
                .values())
        .startsWith(0.6f, 0.8f);
  }

  @Test
  void apply_none_keepsTheCounts() {
    assertThat(FeatureWeights.fit(Weighting.none(), COUNTS, feature -> 0.5).apply(COUNTS).values())
        .isEqualTo(COUNTS.values());
  }
}
