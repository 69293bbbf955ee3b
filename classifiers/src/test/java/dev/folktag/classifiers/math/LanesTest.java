package dev.folktag.classifiers.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LanesTest {
  private static final int ROWS = 20;
  private static final int FEATURES = 30;

  @Test
  void best_withTheModuleThatTestsAdd_isTheVectorApi() {
    assertThat(Lanes.BEST.getClass().getSimpleName()).isEqualTo("VectorLanes");
  }

  @Property(seed = "1")
  void descent_onEitherKernels_endsInTheSameBits(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = Lanes.COUNT) int labels) {
    List<float[]> scalar = descend(new ScalarLanes(), seed, labels);

    assertThat(descend(Lanes.BEST, seed, labels)).containsExactlyElementsOf(scalar);
    assertThat(scalar.get(0)).isNotEqualTo(new float[FEATURES * Lanes.COUNT]);
  }

  private static List<float[]> descend(Lanes kernels, long seed, int labels) {
    Random random = new Random(seed);
    float[] weights = new float[FEATURES * Lanes.COUNT];
    DualLanes lanes = new DualLanes(labels, ROWS);
    for (int visit = 0; visit < 5 * ROWS; visit++) {
      int row = random.nextInt(ROWS);
      Random content = new Random(seed + 7919L * row);
      int[] columns = content.ints(0, FEATURES).distinct().limit(1 + row % 9).toArray();
      float[] values = new float[columns.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) content.nextGaussian() / 3;
      }
      kernels.dot(weights, columns, values, 0, columns.length, lanes.sums());
      int moved = kernels.step(lanes, row, content.nextInt(1 << labels), 0.7f, 0.3f);
      kernels.add(weights, columns, values, 0, columns.length, lanes.steps(), moved);
    }
    return List.of(weights, lanes.biases(), lanes.gains(), lanes.sums());
  }
}
