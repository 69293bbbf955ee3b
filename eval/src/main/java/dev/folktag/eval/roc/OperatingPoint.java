package dev.folktag.eval.roc;

import dev.folktag.eval.Confusion;

/**
 * One way to turn scores into decisions, and how it did. A document gets the tag when its score and
 * its parent's are each at least their threshold. A curve's first point gives the tag to none.
 *
 * @param counts the decisions made
 * @param threshold the lowest score that gets the tag
 * @param parentThreshold the lowest parent's score that does; negative infinity for no such test
 * @param curve in the hull of several curves, the index of the one that has this point; otherwise 0
 */
public record OperatingPoint(
    Confusion counts, double threshold, double parentThreshold, int curve) {
  /** Returns the x of ROC space. */
  public double falsePositiveRate() {
    return counts.falsePositiveRate();
  }

  /** Returns the y of ROC space, which is recall. */
  public double truePositiveRate() {
    return counts.recall();
  }
}
