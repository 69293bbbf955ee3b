package dev.folktag.eval.roc;

import java.util.List;

/**
 * Precision against recall, which are in each point's {@link OperatingPoint#counts}.
 *
 * @param points one for each distinct score, descending
 */
public record PrecisionRecallCurve(List<OperatingPoint> points) {
  /** Copies the list. */
  public PrecisionRecallCurve {
    points = List.copyOf(points);
  }

  /** Makes the curve of scores, as {@link RocCurve#of} takes them. */
  public static PrecisionRecallCurve of(double[] scores, boolean[] truth) {
    return RocCurve.of(scores, truth).precisionRecall();
  }

  /**
   * Returns the mean precision at the positives' scores, with no interpolation; 0 if there are
   * none.
   */
  public double averagePrecision() {
    double sum = 0;
    double recall = 0;
    for (OperatingPoint point : points) {
      sum += (point.counts().recall() - recall) * point.counts().precision();
      recall = point.counts().recall();
    }
    return sum;
  }
}
