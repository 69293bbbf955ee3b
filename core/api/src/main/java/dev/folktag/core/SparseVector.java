package dev.folktag.core;

import java.util.Arrays;
import java.util.StringJoiner;

/** An immutable vector that lists only its non-zero entries, by ascending index. */
public final class SparseVector {
  private final int[] indices;
  private final float[] values;

  private SparseVector(int[] indices, float[] values) {
    this.indices = indices;
    this.values = values;
  }

  /**
   * Copies entries given in any order, dropping zeros.
   *
   * @throws IllegalArgumentException if the lengths differ, an index is negative or repeated, or a
   *     value is not finite
   */
  public static SparseVector of(int[] indices, float[] values) {
    if (indices.length != values.length) {
      throw new IllegalArgumentException(
          "a vector has " + indices.length + " indices but " + values.length + " values");
    }
    long[] entries = new long[indices.length];
    int nonZero = 0;
    for (int i = 0; i < entries.length; i++) {
      if (indices[i] < 0) {
        throw new IllegalArgumentException("feature " + indices[i] + " is negative");
      }
      if (!Float.isFinite(values[i])) {
        throw new IllegalArgumentException(
            "feature " + indices[i] + " must have a finite value, not " + values[i]);
      }
      entries[i] = (long) indices[i] << 32 | i;
      nonZero += values[i] == 0 ? 0 : 1;
    }
    Arrays.sort(entries);
    SparseVector vector = new SparseVector(new int[nonZero], new float[nonZero]);
    for (int i = 0, size = 0; i < entries.length; i++) {
      int from = (int) entries[i];
      if (i > 0 && indices[from] == indices[(int) entries[i - 1]]) {
        throw new IllegalArgumentException("feature " + indices[from] + " is given twice");
      }
      if (values[from] != 0) {
        vector.indices[size] = indices[from];
        vector.values[size++] = values[from];
      }
    }
    return vector;
  }

  /** Copies a dense vector, such as an embedding. */
  public static SparseVector dense(float... values) {
    int[] indices = new int[values.length];
    Arrays.setAll(indices, i -> i);
    return of(indices, values);
  }

  /** Returns the number of non-zero entries. */
  public int size() {
    return indices.length;
  }

  /** Returns the index of an entry, from 0 up to {@link #size}. */
  public int index(int entry) {
    return indices[entry];
  }

  /** Returns the value of an entry, from 0 up to {@link #size}. */
  public float value(int entry) {
    return values[entry];
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SparseVector that
        && Arrays.equals(indices, that.indices)
        && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(indices) + Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ", "[", "]");
    for (int i = 0; i < size(); i++) {
      text.add(indices[i] + ":" + values[i]);
    }
    return text.toString();
  }
}
