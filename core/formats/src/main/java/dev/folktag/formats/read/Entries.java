package dev.folktag.formats.read;

import dev.folktag.core.SparseVector;
import java.util.Arrays;

/** Collects the entries of one vector after another. */
public final class Entries {
  private int[] indices = new int[64];
  private float[] values = new float[64];
  private int size;

  /** Adds an entry, in any order. */
  public void add(int index, float value) {
    if (size == indices.length) {
      indices = Arrays.copyOf(indices, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    indices[size] = index;
    values[size++] = value;
  }

  /** Returns the entries added since the last call. */
  public SparseVector drain() {
    int count = size;
    size = 0;
    return SparseVector.of(Arrays.copyOf(indices, count), Arrays.copyOf(values, count));
  }

  /** Parses the number of a feature or tag, as {@code what} says. */
  public static int parseIndex(String what, String text, int start, int end) {
    long index = start < end ? 0 : -1;
    for (int at = start; at < end && index >= 0; at++) {
      int digit = text.charAt(at) - '0';
      index = digit < 0 || digit > 9 ? -1 : 10 * index + digit;
      index = index > Integer.MAX_VALUE ? -1 : index;
    }
    if (index < 0) {
      throw new IllegalArgumentException(
          ("a " + what + " must be a whole number from 0 to " + Integer.MAX_VALUE)
              + (", not " + Lines.quote(text.substring(start, end))));
    }
    return (int) index;
  }
}
