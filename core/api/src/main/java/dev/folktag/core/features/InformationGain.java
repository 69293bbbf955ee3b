package dev.folktag.core.features;

import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How much the presence of each feature says about a yes-or-no label, in nats: equation 2.1 of
 * Wirantono (2009). One instance serves any number of labels on the same rows, from any thread.
 */
public final class InformationGain {
  private final SparseMatrix rows;
  private final int[] frequencies;

  /** n ln n for every count that can occur. */
  private final double[] entropyTerms;

  /** Prepares to score the columns of a matrix. */
  public InformationGain(SparseMatrix rows) {
    this.rows = rows;
    frequencies = rows.columnSizes();
    entropyTerms = new double[rows.rowCount() + 1];
    Arrays.setAll(entropyTerms, n -> n == 0 ? 0 : n * StrictMath.log(n));
  }

  /** Returns each feature's gain for the label that these distinct rows have. */
  public double[] of(int[] positives) {
    int[] together = rows.select(positives).columnSizes();
    int all = rows.rowCount();
    double before = entropy(positives.length, all);
    double[] gains = new double[frequencies.length];
    for (int feature = 0; all > 0 && feature < gains.length; feature++) {
      double after =
          entropy(together[feature], frequencies[feature])
              + entropy(positives.length - together[feature], all - frequencies[feature]);
      gains[feature] = Math.max(0, before - after) / all;
    }
    return gains;
  }

  /** Returns up to {@code count} features of highest gain, ascending. Ties go to the lower one. */
  public int[] best(int[] positives, int count) {
    double[] gains = of(positives);
    IntComparator worstFirst =
        (a, b) -> gains[a] != gains[b] ? Double.compare(gains[a], gains[b]) : Integer.compare(b, a);
    IntHeapPriorityQueue kept = new IntHeapPriorityQueue(worstFirst);
    for (int feature = 0; feature < gains.length && count > 0; feature++) {
      if (kept.size() < count) {
        kept.enqueue(feature);
      } else if (gains[feature] > gains[kept.firstInt()]) {
        kept.dequeueInt();
        kept.enqueue(feature);
      }
    }
    return IntStream.generate(kept::dequeueInt).limit(kept.size()).sorted().toArray();
  }

  /** Returns the label's entropy over some rows, times their number. */
  private double entropy(int positives, int all) {
    return entropyTerms[all] - entropyTerms[positives] - entropyTerms[all - positives];
  }
}
