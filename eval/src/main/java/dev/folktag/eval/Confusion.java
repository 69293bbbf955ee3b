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

  /** Returns the sum of these counts and another's. */
  public Confusion plus(Confusion other) {
    return new Confusion(
        truePositives + other.truePositives,
        falsePositives + other.falsePositives,
        falseNegatives + other.falseNegatives,
        trueNegatives + other.trueNegatives);
  }
}
