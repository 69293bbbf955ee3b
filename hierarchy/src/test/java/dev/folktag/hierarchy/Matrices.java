package dev.folktag.hierarchy;

import dev.folktag.core.features.SparseMatrix;
import java.util.Random;

/** Sparse matrices for tests, to and from plain arrays. */
final class Matrices {
  private Matrices() {}

  static int[][] randomLabels(Random random, int documents, int tags) {
    int[][] labels = new int[documents][];
    for (int document = 0; document < documents; document++) {
      labels[document] = random.ints(random.nextInt(5), 0, tags).distinct().toArray();
    }
    return labels;
  }

  static SparseMatrix sparse(float[][] rows) {
    SparseMatrix.Builder matrix = new SparseMatrix.Builder();
    for (float[] row : rows) {
      for (int column = 0; column < row.length; column++) {
        if (row[column] != 0) {
          matrix.add(column, row[column]);
        }
      }
      matrix.endRow();
    }
    return matrix.build(rows[0].length);
  }

  static float[][] dense(SparseMatrix matrix) {
    float[][] rows = new float[matrix.rowCount()][matrix.columnCount()];
    for (int row = 0; row < rows.length; row++) {
      for (int entry = matrix.start(row); entry < matrix.end(row); entry++) {
        rows[row][matrix.columns()[entry]] += matrix.values()[entry];
      }
    }
    return rows;
  }
}
