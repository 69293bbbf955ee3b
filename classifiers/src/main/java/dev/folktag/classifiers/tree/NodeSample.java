package dev.folktag.classifiers.tree;

import dev.folktag.core.support.Seeds;
import java.util.Arrays;

/**
 * Bounds the rows that one node learns from. Only its largest children are thinned, all to the same
 * size, and a row that is taken stands for those left out. Whether a row is taken depends on its
 * key and on sizes alone, so it can be decided wherever the row is.
 *
 * @param perChild about how many rows a child keeps
 */
public record NodeSample(double perChild) {
  /** The most features, over all its rows, that a node learns from: a gigabyte of them. */
  public static final long MOST_ENTRIES = 1L << 27;

  /** Returns the sample of at most about so many rows, given how many each child has. */
  public static NodeSample of(long[] childSizes, double mostRows) {
    long[] sizes = childSizes.clone();
    Arrays.sort(sizes);
    double left = mostRows;
    for (int i = 0; i < sizes.length; left -= sizes[i++]) {
      if (sizes[i] * (sizes.length - i) > left) {
        return new NodeSample(left / (sizes.length - i));
      }
    }
    return new NodeSample(Double.POSITIVE_INFINITY);
  }

  /**
   * Returns how many rows this one stands for, or 0 if it is left out.
   *
   * @param smallestChild the size of the smallest child that has the row
   */
  public float weight(int key, long smallestChild) {
    double chance = Math.min(1, perChild / smallestChild);
    return Seeds.fraction(Seeds.derive(0, key)) < chance ? (float) (1 / chance) : 0;
  }
}
