package dev.folktag.hierarchy;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;

/**
 * Finds each row's nearest others by cosine, approximately. An index lists, for each column and
 * sign, only the rows that weigh it most, so the time is linear in the number of rows.
 */
final class NearestRows {
  private static final int ROWS_PER_COLUMN = 64;

  private NearestRows() {}

  /** Returns a square matrix with up to {@code count} cosines in each row. */
  static SparseMatrix of(SparseMatrix vectors, int count, Workers workers) {
    int rows = vectors.rowCount();
    SparseMatrix queries = positiveUnitRows(vectors);
    SparseMatrix all = queries.transpose();
    SparseMatrix index =
        RowSums.matrix(
            all.rowCount(),
            rows,
            ROWS_PER_COLUMN,
            workers,
            (column, sums) -> sums.addRow(all, column, 1));
    return RowSums.matrix(
        rows,
        rows,
        count,
        workers,
        (row, sums) -> {
          for (int entry = queries.start(row), end = queries.end(row); entry < end; entry++) {
            sums.addRow(index, queries.columns()[entry], queries.values()[entry]);
          }
          sums.set(row, 0);
        });
  }

  /** Scales rows to unit length, and gives each column and sign in use a column of its own. */
  private static SparseMatrix positiveUnitRows(SparseMatrix vectors) {
    int[][] numbersBySign = new int[2][vectors.columnCount()]; // from 1, so that 0 is unused
    int used = 0;
    float[] values = vectors.values();
    int[] columns = new int[vectors.entryCount()];
    float[] scaled = new float[columns.length];
    for (int row = 0; row < vectors.rowCount(); row++) {
      int end = vectors.end(row);
      double squares = 0;
      for (int entry = vectors.start(row); entry < end; entry++) {
        squares += (double) values[entry] * values[entry];
      }
      double length = StrictMath.sqrt(squares);
      for (int entry = vectors.start(row); entry < end; entry++) {
        int[] numbers = numbersBySign[values[entry] < 0 ? 1 : 0];
        int column = vectors.columns()[entry];
        if (numbers[column] == 0) {
          numbers[column] = ++used;
        }
        columns[entry] = numbers[column] - 1;
        scaled[entry] = (float) (Math.abs(values[entry]) / length);
      }
    }
    return new SparseMatrix(used, vectors.offsets(), columns, scaled);
  }
}
