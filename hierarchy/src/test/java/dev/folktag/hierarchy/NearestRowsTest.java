package dev.folktag.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.support.Workers;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NearestRowsTest {
  @Property(seed = "1", tries = 30)
  void of_fewPositiveRows_matchesComparingEveryPair(@ForAll long seed) {
    Random random = new Random(seed);
    float[][] rows = new float[30][20];
    for (float[] row : rows) {
      random.ints(6, 0, row.length).forEach(column -> row[column] = 0.1f + random.nextFloat());
    }

    float[][] nearest = Matrices.dense(NearestRows.of(Matrices.sparse(rows), 3, Workers.of(2)));

    for (int row = 0; row < rows.length; row++) {
      double[] cosines = new double[rows.length];
      for (int other = 0; other < rows.length; other++) {
        cosines[other] = other == row ? 0 : cosine(rows[row], rows[other]);
      }
      double third = Arrays.stream(cosines).sorted().toArray()[rows.length - 3];
      for (int other = 0; other < rows.length; other++) {
        double expected = cosines[other] >= third ? cosines[other] : 0;
        assertThat((double) nearest[row][other]).isCloseTo(expected, within(1e-5));
      }
    }
  }

  private static double cosine(float[] a, float[] b) {
    return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }
}
