package dev.folktag.eval;

/**
 * Counts of yes-or-no decisions, for one tag or summed over many.
 *
 * @param truePositives given, and true
 * @param falsePositives given, but not true
 * @param falseNegatives true, but not given
 * @param trueNegatives neither given nor true
 */
public record Confusion(
    long truePositives, long falsePositives, long falseNegatives, long trueNegatives) {
  /** Counts one tag's decisions; both arrays have an entry for each document. */
  public static Confusion of(boolean[] given, boolean[] truth) {
    Lengths.requireEqual("decisions", given.length, truth.length);
    long[] cells = new long[4];
    for (int i = 0; i < given.length; i++) {
      cells[(given[i] ? 0 : 2) + (given[i] == truth[i] ? 0 : 1)]++;
    }
    return new Confusion(cells[0], cells[1], cells[3], cells[2]);
  }

  /** Returns how often the tag was not true. */
  public long negatives() {
    return falsePositives + trueNegatives;
  }

  /** Returns how often the tag was true. */
  public long positives() {
    return truePositives + falseNegatives;
  }

  /** Returns how often the tag was given. */
  public long given() {
    return truePositives + falsePositives;
  }

  /** Returns the share of given tags that were true. */
  public double precision() {
    return Ratio.of((double) truePositives, (double) given());
  }

  /** Returns the share of true tags that were given. */
  public double recall() {
    return Ratio.of((double) truePositives, (double) positives());
  }

  /** Returns the harmonic mean of precision and recall. */
  public double f1() {
    return Ratio.of(2.0 * truePositives, (double) (given() + positives()));
  }

  /**
   * Returns the F-measure in which recall matters {@code beta} times as much as precision. Van
   * Rijsbergen's weight α on precision is {@code beta = sqrt(1 / α - 1)}.
   *
   * @param beta from 0, for precision alone, to infinity, for recall alone
   */
  public double f(double beta) {
    if (!(beta >= 0)) {
      throw new IllegalArgumentException("beta must be 0 or more, not " + beta);
    }
    double alpha = 1 / (1 + beta * beta);
    return Ratio.of((double) truePositives, alpha * given() + (1 - alpha) * positives());
  }

  /** Returns the share of all decisions that were right. */
  public double accuracy() {
    return Ratio.of((double) (truePositives + trueNegatives), (double) (positives() + negatives()));
  }

  /** Returns the share of documents without the tag that were given it. */
  public double falsePositiveRate() {
    return Ratio.of((double) falsePositives, (double) negatives());
  }

  /** Returns the sum of these counts and another's. */
  public Confusion plus(Confusion other) {
    return new Confusion(
        truePositives + other.truePositives,
        falsePositives + other.falsePositives,
        falseNegatives + other.falseNegatives,
        trueNegatives + other.trueNegatives);
  }
}
