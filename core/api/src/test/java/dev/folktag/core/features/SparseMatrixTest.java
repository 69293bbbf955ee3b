package dev.folktag.core.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SparseMatrixTest {
  @Property(seed = "1")
  void transpose_anyShape_agreesWithDenseArrays(
      @ForAll @IntRange(max = 12) int rows,
      @ForAll @IntRange(max = 12) int columns,
      @ForAll @IntRange(max = 20) int capacity,
      @ForAll Random random) {
    float[][] expected = new float[rows][columns];
    float[][] flipped = new float[columns][rows];
    int[] columnSizes = new int[columns];
    SparseMatrix.Builder builder = new SparseMatrix.Builder(capacity);
    for (int row = 0; row < rows; row++) {
      for (int column = columns - 1; column >= 0; column--) {
        if (random.nextInt(3) == 0) {
          expected[row][column] = flipped[column][row] = 1 + random.nextFloat();
          columnSizes[column]++;
          builder.add(column, expected[row][column]);
        }
      }
      builder.endRow();
    }
    SparseMatrix matrix = builder.build(columns);

    assertThat(dense(matrix)).isDeepEqualTo(expected);
    assertThat(matrix.columnSizes()).isEqualTo(columnSizes);
    assertThat(dense(matrix.transpose())).isDeepEqualTo(flipped);
  }

  @Test
  void transpose_twice_sortsEachRow() {
    SparseMatrix matrix = SparseMatrix.indicator(3, new int[] {2, 0}, new int[] {1, 2, 0});
    assertThat(matrix.transpose().transpose().columns()).containsExactly(0, 2, 0, 1, 2);
  }

  @Test
  void indicator_withAnEmptyRow_hasOnesWhereListed() {
    assertThat(dense(SparseMatrix.indicator(2, new int[] {1}, new int[0], new int[] {0, 1})))
        .isDeepEqualTo(new float[][] {{0, 1}, {0, 0}, {1, 1}});
  }

  @Test
  void build_inTheMiddleOfARow_leavesThatRowForTheNextBuild() {
    SparseMatrix.Builder builder = new SparseMatrix.Builder();
    builder.add(0, 1);
    builder.endRow();
    builder.add(1, 2);
    SparseMatrix first = builder.build(2);
    builder.add(0, 3);
    builder.endRow();

    assertThat(first.entryCount()).isOne();
    assertThat(dense(first)).isDeepEqualTo(new float[][] {{1, 0}});
    assertThat(dense(builder.build(2))).isDeepEqualTo(new float[][] {{1, 0}, {3, 2}});
  }

  private static float[][] dense(SparseMatrix matrix) {
    float[][] dense = new float[matrix.rowCount()][matrix.columnCount()];
    for (int row = 0; row < dense.length; row++) {
      for (int entry = matrix.start(row); entry < matrix.end(row); entry++) {
        dense[row][matrix.columns()[entry]] += matrix.values()[entry];
      }
    }
    return dense;
  }
}
