package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.internal.Seeds;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Bounds the rows that one node learns from. Only its largest children are thinned, all to the same
 * size, and a row that is taken stands for those left out. Whether a row is taken depends on its
 * key and on sizes alone, so it can be decided wherever the row is.
 *
 * @param documents how many rows the node has
 * @param childSizes how many each child has
 * @param perChild about how many rows a child keeps
 */
public record NodeSample(long documents, long[] childSizes, double perChild)
    implements Serializable {
  /** The most features, over all its rows, that a node learns from: a gigabyte of them. */
  public static final long MOST_ENTRIES = 1L << 27;

  /**
   * Returns the sample that keeps at most about a share of the rows, or all if the share is 1.
   *
   * @param childless how many rows no child has, as at the root if untagged documents are negatives
   */
  public static NodeSample of(long documents, long[] childSizes, long childless, double share) {
    long[] sizes =
        LongStream.concat(Arrays.stream(childSizes), LongStream.of(childless)).sorted().toArray();
    double left = documents * share;
    for (int i = 0; share < 1 && i < sizes.length; left -= sizes[i++]) {
      if (sizes[i] * (sizes.length - i) > left) {
        return new NodeSample(documents, childSizes, left / (sizes.length - i));
      }
    }
    return new NodeSample(documents, childSizes, Double.POSITIVE_INFINITY);
  }

  /**
   * Returns how many rows each of some rows stands for, or 0 if it is left out.
   *
   * @param facts those of every row, by its number
   * @param rows some or all of the node's rows, ascending
   * @param children those of them that are under each child, ascending
   */
  public float[] standsFor(List<DocumentFacts> facts, int[] rows, List<int[]> children) {
    // A row's chance follows its smallest child, or the whole node if it is under none.
    long[] smallest = new long[rows.length];
    Arrays.fill(smallest, documents);
    for (int child = 0; child < childSizes.length; child++) {
      for (int i : Ints.positions(children.get(child), rows)) {
        smallest[i] = Math.min(smallest[i], childSizes[child]);
      }
    }
    float[] standsFor = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      double chance = Math.min(1, perChild / smallest[i]);
      standsFor[i] =
          Seeds.fraction(Seeds.derive(0, facts.get(rows[i]).key())) < chance
              ? (float) (1 / chance)
              : 0;
    }
    return standsFor;
  }
}
