package dev.folktag.core.features;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;

/**
 * A matrix in compressed sparse rows. A row's columns are distinct but in no set order. The arrays
 * are shared, not copied, so that inner loops can use them: do not change them.
 *
 * @param columnCount the number of columns
 * @param offsets where each row's entries start, and last where the final row's end
 * @param columns each entry's column
 * @param values each entry's value
 */
public record SparseMatrix(int columnCount, int[] offsets, int[] columns, float[] values) {
  /** Returns the number of rows. */
  public int rowCount() {
    return offsets.length - 1;
  }

  /** Returns the number of entries. */
  public int entryCount() {
    return offsets[rowCount()];
  }

  /** Returns the position of a row's first entry. */
  public int start(int row) {
    return offsets[row];
  }

  /** Returns the position after a row's last entry. */
  public int end(int row) {
    return offsets[row + 1];
  }

  /** Returns, for each column, the number of rows that have an entry in it. */
  public int[] columnSizes() {
    int[] sizes = new int[columnCount];
    for (int entry = 0, end = entryCount(); entry < end; entry++) {
      sizes[columns[entry]]++;
    }
    return sizes;
  }

  /** Returns a copy of some rows, in the order given. */
  public SparseMatrix select(int[] rows) {
    int[] starts = new int[rows.length + 1];
    for (int i = 0; i < rows.length; i++) {
      starts[i + 1] = starts[i] + end(rows[i]) - start(rows[i]);
    }
    int entries = starts[rows.length];
    SparseMatrix copy = new SparseMatrix(columnCount, starts, new int[entries], new float[entries]);
    for (int i = 0; i < rows.length; i++) {
      int length = starts[i + 1] - starts[i];
      System.arraycopy(columns, start(rows[i]), copy.columns, starts[i], length);
      System.arraycopy(values, start(rows[i]), copy.values, starts[i], length);
    }
    return copy;
  }

  /** Returns whether a row has an entry in a column, in time that follows the row's length. */
  public boolean contains(int row, int column) {
    for (int entry = start(row), end = end(row); entry < end; entry++) {
      if (columns[entry] == column) {
        return true;
      }
    }
    return false;
  }

  /** Returns the transpose, whose rows list their columns in ascending order. */
  public SparseMatrix transpose() {
    int[] next = columnSizes();
    int[] starts = new int[columnCount + 1];
    for (int column = 0; column < columnCount; column++) {
      starts[column + 1] = starts[column] + next[column];
      next[column] = starts[column];
    }
    int[] rows = new int[entryCount()];
    float[] moved = new float[entryCount()];
    for (int row = 0; row < rowCount(); row++) {
      for (int entry = start(row), end = end(row); entry < end; entry++) {
        int to = next[columns[entry]]++;
        rows[to] = row;
        moved[to] = values[entry];
      }
    }
    return new SparseMatrix(rowCount(), starts, rows, moved);
  }

  /** Returns the rows of several matrices, one after another. */
  public static SparseMatrix stack(int columnCount, List<SparseMatrix> parts) {
    int[] same = new int[columnCount];
    Arrays.setAll(same, column -> column);
    Builder builder = new Builder(parts.stream().mapToInt(SparseMatrix::entryCount).sum());
    parts.forEach(part -> builder.addRenumbered(part, same));
    return builder.build(columnCount);
  }

  /** Returns a matrix whose rows have ones in the given columns, such as documents' tags. */
  public static SparseMatrix indicator(int columnCount, int[]... rows) {
    Builder builder = new Builder();
    for (int[] row : rows) {
      for (int column : row) {
        builder.add(column, 1);
      }
      builder.endRow();
    }
    return builder.build(columnCount);
  }

  /** Builds a matrix row by row. */
  public static final class Builder {
    private final IntArrayList offsets = IntArrayList.of(0);
    private int[] columns;
    private float[] values;
    private int size;

    /** Starts a matrix of unknown size. */
    public Builder() {
      this(16);
    }

    /** Starts a matrix with room for this many entries. */
    public Builder(int expectedEntries) {
      columns = new int[expectedEntries];
      values = new float[expectedEntries];
    }

    /** Adds an entry to the current row, which must not have that column yet. */
    public void add(int column, float value) {
      if (size == columns.length) {
        columns = IntArrays.grow(columns, Math.addExact(size, 1));
        values = FloatArrays.ensureCapacity(values, columns.length);
      }
      columns[size] = column;
      values[size++] = value;
    }

    /** Adds a matrix's rows with new numbers for its columns; a negative one drops the column. */
    public void addRenumbered(SparseMatrix rows, int[] numbers) {
      for (int row = 0; row < rows.rowCount(); row++) {
        for (int entry = rows.start(row), end = rows.end(row); entry < end; entry++) {
          if (numbers[rows.columns[entry]] >= 0) {
            add(numbers[rows.columns[entry]], rows.values[entry]);
          }
        }
        endRow();
      }
    }

    /** Ends the current row and starts the next. */
    public void endRow() {
      offsets.add(size);
    }

    /** Returns the rows ended so far. */
    public SparseMatrix build(int columnCount) {
      if (size < columns.length) {
        columns = Arrays.copyOf(columns, size);
        values = Arrays.copyOf(values, size);
      }
      return new SparseMatrix(columnCount, offsets.toIntArray(), columns, values);
    }
  }
}
