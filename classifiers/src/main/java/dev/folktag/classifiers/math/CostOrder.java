package dev.folktag.classifiers.math;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * Numbered items with costs, put in order only as far as they are read. Equal costs go by number. A
 * buffer for one thread to reuse.
 */
public final class CostOrder {
  private static final int FIRST_SORTED = 6;

  /** Each item's cost, as an int that sorts alike, above its number. */
  private long[] entries = new long[64];

  private int size;
  private int sorted;

  /** The dearest item kept, which a later one must beat. */
  private long ceiling = Long.MAX_VALUE;

  public void clear() {
    size = 0;
    sorted = 0;
    ceiling = Long.MAX_VALUE;
  }

  /** Adds an item, unless {@link #keep} has set a bar that it misses. Not after {@link #sort}. */
  public void add(int item, float cost) {
    if (size == entries.length) {
      entries = LongArrays.grow(entries, size + 1);
    }
    long entry = entry(item, cost);
    entries[size] = entry;
    size += less(entry, ceiling);
  }

  /** Returns whether {@link #add} might take an item of this cost. */
  public boolean admits(float cost) {
    return entry(0, cost) < ceiling;
  }

  public int size() {
    return size;
  }

  /** If there are so many, drops all but the cheapest, in no order, and admits none dearer. */
  public void keep(int count) {
    if (size >= count) {
      size = select(0, count);
      ceiling = entries[count - 1];
    }
  }

  /** Puts at least so many of the cheapest first and in order, in time that follows the count. */
  public void sort(int count) {
    if (count > sorted) {
      int end = Math.min(size, Math.max(Math.max(FIRST_SORTED, count), 4 * sorted));
      Arrays.sort(entries, sorted, end < size ? select(sorted, end) : end);
      sorted = end;
    }
  }

  public int item(int place) {
    return (int) entries[place];
  }

  public float cost(int place) {
    return Float.intBitsToFloat(flip((int) (entries[place] >> 32)));
  }

  private static long entry(int item, float cost) {
    return (long) flip(Float.floatToRawIntBits(cost)) << 32 | item;
  }

  /** Returns 1 if a is less than b and otherwise 0, with no branch to mispredict. */
  private static int less(long a, long b) {
    long difference = a - b;
    return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >>> 63);
  }

  private static int flip(int bits) {
    return bits ^ ((bits >> 31) >>> 1);
  }

  /** Quickselect: moves the cheapest of those from {@code from} on to before {@code end}. */
  private int select(int from, int end) {
    for (int low = from, high = size - 1; low < high && low < end; ) {
      int pivot = partition(low, high);
      if (pivot < end) {
        low = pivot + 1;
      } else {
        high = pivot - 1;
      }
    }
    return end;
  }

  /** Splits a range around its middle entry. */
  private int partition(int low, int high) {
    long[] all = entries;
    int middle = (low + high) >>> 1;
    long pivot = all[middle];
    all[middle] = all[high];
    int split = low;
    for (int i = low; i < high; i++) {
      long entry = all[i];
      all[i] = all[split];
      all[split] = entry;
      split += less(entry, pivot);
    }
    all[high] = all[split];
    all[split] = pivot;
    return split;
  }
}
