package dev.folktag.classifiers.learn;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Seeds;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/**
 * Yes-or-no questions about the same rows: the documents of one node, to be told apart for some of
 * its children. The arrays are shared, so do not change them.
 *
 * @param rows the documents, over the problem's own subset of the features, renumbered from 0
 * @param positives for each label, the rows that have it, ascending; it may be none or all
 * @param weights how much each row counts; 1 is usual
 * @param keys for each row a hash, not negative, that its document keeps in any corpus, and shares
 *     with its near copies; ascending
 * @param recency for each row, a number that is larger for a later document
 * @param vocabularySize how many features the classifiers will meet, which may be more than occur
 *     in these rows
 * @param ancestors the totals under each node above these rows' own, the farthest first; given only
 *     to a learner that {@linkplain Learner#usesAncestors asks}
 * @param seed the seed of any random choice
 */
public record Problem(
    SparseMatrix rows,
    List<int[]> positives,
    float[] weights,
    int[] keys,
    long[] recency,
    int vocabularySize,
    List<Totals> ancestors,
    long seed) {
  /**
   * The sums of the values under a node.
   *
   * @param byFeature for each of the problem's features
   * @param all for all features, the problem's or not
   */
  public record Totals(double[] byFeature, double all) {}

  /** Returns the same problem on some of its rows, given in ascending order. */
  public Problem select(int[] subset) {
    List<int[]> kept = positives.stream().map(rows -> Ints.positions(rows, subset)).toList();
    return new Problem(
        rows.select(subset),
        kept,
        Ints.gather(weights, subset),
        Ints.gather(keys, subset),
        Ints.gather(recency, subset),
        vocabularySize,
        ancestors,
        seed);
  }

  /**
   * Returns the rows in order, each repeated on average as often as its weight says, for a solver
   * that takes no weights.
   */
  public int[] rowsRepeatedByWeight() {
    IntArrayList repeated = new IntArrayList();
    double owed = 0;
    for (int row = 0; row < weights.length; row++) {
      // Copies share one draw, so that two halves always make a whole.
      if (row == 0 || keys[row] != keys[row - 1]) {
        owed = Seeds.fraction(Seeds.derive(seed, keys[row]));
      }
      for (owed += weights[row]; owed >= 1; owed--) {
        repeated.add(row);
      }
    }
    return repeated.toIntArray();
  }

  /** Returns the number of labels. */
  public int labelCount() {
    return positives.size();
  }
}
