package dev.folktag.hierarchy;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import java.util.Arrays;
import java.util.List;

/** One row of a sparse matrix, being summed. Its cost follows the columns touched, not all. */
final class RowSums {
  private static final int CHUNKS_PER_THREAD = 4;

  /** Computes rows. */
  interface Source {
    /** Adds a row's values to sums that start empty. */
    void fill(int row, RowSums sums);
  }

  private final float[] sums;
  private final byte[] untouched;
  private final int[] touched;
  private int size;

  private RowSums(int columnCount) {
    sums = new float[columnCount];
    untouched = new byte[columnCount];
    touched = new int[columnCount + 1];
    Arrays.fill(untouched, (byte) 1);
  }

  /**
   * Computes a matrix in parallel, keeping up to {@code limit} of each row's largest magnitudes.
   */
  static SparseMatrix matrix(
      int rowCount, int columnCount, int limit, Workers workers, Source source) {
    int chunks = (int) Math.min(rowCount, (long) CHUNKS_PER_THREAD * workers.threads());
    // Chunks interleave, since frequent tags, which cost the most, tend to be numbered together.
    List<SparseMatrix> results =
        workers.map(
            chunks,
            chunk -> {
              RowSums sums = new RowSums(columnCount);
              SparseMatrix.Builder rows = new SparseMatrix.Builder();
              for (int row = chunk; row < rowCount; row += chunks) {
                Workers.checkInterrupted();
                source.fill(row, sums);
                sums.drain(limit, rows);
              }
              return rows.build(columnCount);
            });
    return interleave(results, rowCount, columnCount);
  }

  private static SparseMatrix interleave(List<SparseMatrix> chunks, int rowCount, int columnCount) {
    int entries = 0;
    for (SparseMatrix chunk : chunks) {
      entries = Math.addExact(entries, chunk.entryCount());
    }
    int[] offsets = new int[rowCount + 1];
    int[] columns = new int[entries];
    float[] values = new float[entries];
    for (int row = 0; row < rowCount; row++) {
      SparseMatrix chunk = chunks.get(row % chunks.size());
      int start = chunk.start(row / chunks.size());
      int length = chunk.end(row / chunks.size()) - start;
      System.arraycopy(chunk.columns(), start, columns, offsets[row], length);
      System.arraycopy(chunk.values(), start, values, offsets[row], length);
      offsets[row + 1] = offsets[row] + length;
    }
    return new SparseMatrix(columnCount, offsets, columns, values);
  }

  /** Returns the number of columns touched. */
  int size() {
    return size;
  }

  /** Returns one of the columns touched. */
  int column(int index) {
    return touched[index];
  }

  float get(int column) {
    return sums[column];
  }

  /** Replaces the sum of a column. A sum of 0 is left out of the matrix. */
  void set(int column, float value) {
    size = touch(column, size);
    sums[column] = value;
  }

  /** Adds a multiple of a matrix's row. */
  void addRow(SparseMatrix matrix, int row, float factor) {
    int[] columns = matrix.columns();
    float[] values = matrix.values();
    int count = size;
    for (int entry = matrix.start(row), end = matrix.end(row); entry < end; entry++) {
      count = touch(columns[entry], count);
      sums[columns[entry]] += factor * values[entry];
    }
    size = count;
  }

  /** Adds 1 for each entry of a matrix's row. */
  void countRow(SparseMatrix matrix, int row) {
    int[] columns = matrix.columns();
    int count = size;
    for (int entry = matrix.start(row), end = matrix.end(row); entry < end; entry++) {
      count = touch(columns[entry], count);
      sums[columns[entry]]++;
    }
    size = count;
  }

  // Whether a column is new cannot be predicted, so this does without a branch.
  private int touch(int column, int count) {
    touched[count] = column;
    int next = count + untouched[column];
    untouched[column] = 0;
    return next;
  }

  private void drain(int limit, SparseMatrix.Builder rows) {
    int[] kept = size > limit ? largest(limit) : touched;
    for (int i = 0, end = Math.min(size, limit); i < end; i++) {
      if (sums[kept[i]] != 0) {
        rows.add(kept[i], sums[kept[i]]);
      }
    }
    rows.endRow();
    clear();
  }

  private void clear() {
    for (int i = 0; i < size; i++) {
      sums[touched[i]] = 0;
      untouched[touched[i]] = 1;
    }
    size = 0;
  }

  // An insertion sort: the limit is small, and most columns fail the first comparison.
  private int[] largest(int limit) {
    int[] columns = new int[limit];
    float[] magnitudes = new float[limit];
    Arrays.fill(magnitudes, -1);
    for (int i = 0; i < size; i++) {
      float magnitude = Math.abs(sums[touched[i]]);
      if (magnitude > magnitudes[limit - 1]) {
        int place = Math.min(i, limit - 1);
        for (; place > 0 && magnitudes[place - 1] < magnitude; place--) {
          magnitudes[place] = magnitudes[place - 1];
          columns[place] = columns[place - 1];
        }
        magnitudes[place] = magnitude;
        columns[place] = touched[i];
      }
    }
    return columns;
  }
}
