package dev.folktag.classifiers.math;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Lists of row numbers. */
public final class Ints {
  private Ints() {}

  /** Returns 0 up to {@code count}. */
  public static int[] range(int count) {
    return complement(new int[0], count);
  }

  /** Returns the numbers from 0 up to {@code count} that are not in an ascending list. */
  public static int[] complement(int[] list, int count) {
    int[] rest = new int[count - list.length];
    for (int value = 0, skipped = 0; value < count; value++) {
      if (skipped < list.length && list[skipped] == value) {
        skipped++;
      } else {
        rest[value - skipped] = value;
      }
    }
    return rest;
  }

  /** Returns where each value stands in a list, leaving out the absent. Both are ascending. */
  public static int[] positions(int[] values, int[] list) {
    int[] found = new int[Math.min(values.length, list.length)];
    int size = 0;
    for (int i = 0, from = 0; i < values.length && from < list.length; i++) {
      // Gallop first: the next value is seldom far on.
      int reach = 1;
      while (reach < list.length - from && list[from + reach - 1] < values[i]) {
        reach *= 2;
      }
      int at =
          Arrays.binarySearch(list, from, from + Math.min(reach, list.length - from), values[i]);
      if (at >= 0) {
        found[size++] = at;
      }
      from = at >= 0 ? at + 1 : -at - 1;
    }
    return size == found.length ? found : Arrays.copyOf(found, size);
  }

  /** Returns the values at some positions. */
  public static int[] gather(int[] values, int[] positions) {
    int[] found = new int[positions.length];
    for (int i = 0; i < found.length; i++) {
      found[i] = values[positions[i]];
    }
    return found;
  }

  /** Returns the values at some positions. */
  public static float[] gather(float[] values, int[] positions) {
    float[] found = new float[positions.length];
    for (int i = 0; i < found.length; i++) {
      found[i] = values[positions[i]];
    }
    return found;
  }

  /** Returns the values at some positions. */
  public static long[] gather(long[] values, int[] positions) {
    long[] found = new long[positions.length];
    for (int i = 0; i < found.length; i++) {
      found[i] = values[positions[i]];
    }
    return found;
  }

  /** Fills a range with values drawn at random from there to the end of the array. */
  public static void shuffle(int[] values, int from, int to, SplittableRandom random) {
    for (int i = from; i < to; i++) {
      int other = i + (int) (((random.nextLong() >>> 32) * (values.length - i)) >>> 32);
      int value = values[other];
      values[other] = values[i];
      values[i] = value;
    }
  }
}
