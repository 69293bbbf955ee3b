package dev.folktag.classifiers.learn;

import dev.folktag.classifiers.math.Ints;
import java.util.SplittableRandom;

/**
 * Random orders over some rows that hardly change when other rows come or go, so that a solver
 * stopped early lands in nearly the same place on tomorrow's corpus. Rows fall into buckets by key,
 * and the buckets are shuffled. In a large problem a bucket is a run of several rows, which memory
 * also delivers far faster.
 *
 * @param starts where each bucket starts in {@code rows}, and last where they end
 */
record RowOrder(int[] rows, int[] starts) {
  private static final int BITS_IN_CACHE = 11;
  private static final int RUN_BITS = 3;

  static RowOrder of(int[] rows, int[] keys) {
    int needed = Integer.SIZE - Integer.numberOfLeadingZeros(rows.length);
    int bits = Math.max(Math.min(needed + 1, BITS_IN_CACHE), needed - RUN_BITS);
    int[] starts = new int[(1 << bits) + 1];
    for (int row : rows) {
      starts[(keys[row] >>> (Integer.SIZE - 1 - bits)) + 1]++;
    }
    for (int bucket = 1; bucket < starts.length; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    return new RowOrder(rows, starts);
  }

  int[] shuffledBuckets(long seed) {
    int[] buckets = Ints.range(starts.length - 1);
    Ints.shuffle(buckets, 0, buckets.length, new SplittableRandom(seed));
    return buckets;
  }
}
