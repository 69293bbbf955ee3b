package dev.folktag.classifiers.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NodeRowsTest {
  private static final int ROWS = 20_000;
  private static final int[] RARE = IntStream.range(0, 50).toArray();
  private static final int[] COMMON = IntStream.range(50, ROWS).toArray();

  @Test
  void gather_withinTheBound_takesEveryRowAsItIs() {
    NodeRows rows = gather(List.of(RARE, COMMON), 2 * ROWS);

    assertThat(rows.documents()).isEqualTo(Ints.range(ROWS));
    assertThat(rows.weights()).containsOnly(1);
  }

  @Test
  void gather_pastTheBound_keepsARareChildWholeAndAtItsShareOfTheWeight() {
    NodeRows rows = gather(List.of(RARE, COMMON), 2 * ROWS / 10);

    assertThat(rows.documents()).startsWith(RARE);
    assertThat(rows.documents().length).isCloseTo(ROWS / 10, withinPercentage(10));
    assertThat(weight(rows, RARE.length) / weight(rows, rows.documents().length))
        .isCloseTo((double) RARE.length / ROWS, withinPercentage(10));
  }

  @Test
  void gather_mostRowsUnderNoChild_isBoundedToo() {
    NodeRows rows = gather(List.of(RARE), 2 * ROWS / 10);

    assertThat(rows.documents()).startsWith(RARE);
    assertThat(rows.documents().length).isCloseTo(ROWS / 10, withinPercentage(10));
  }

  private static double weight(NodeRows rows, int first) {
    return IntStream.range(0, first).mapToDouble(row -> rows.weights()[row]).sum();
  }

  private static NodeRows gather(List<int[]> children, long mostEntries) {
    int[][] features = new int[ROWS][];
    Arrays.fill(features, new int[] {0, 1});
    SparseMatrix matrix = SparseMatrix.indicator(2, features);
    float[] weights = new float[ROWS];
    Arrays.fill(weights, 1);
    TaggedRows data = new TaggedRows(List.of("a", "b"), matrix, matrix);
    WeightedRows corpus = new WeightedRows(data, weights, Ints.range(ROWS), new long[ROWS]);
    return NodeRows.gather(corpus, Ints.range(ROWS), children, mostEntries, new int[2]);
  }
}
