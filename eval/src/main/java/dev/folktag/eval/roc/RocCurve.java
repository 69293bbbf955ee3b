package dev.folktag.eval.roc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What every threshold on one tag's scores would do. Equal scores pass a threshold together, so a
 * tie is a diagonal step.
 */
public final class RocCurve {
  private final ClassSizes classes;
  private final List<OperatingPoint> points;

  private RocCurve(ClassSizes classes, List<OperatingPoint> points) {
    this.classes = classes;
    this.points = Collections.unmodifiableList(points);
  }

  /**
   * Makes the curve of scores, of which higher ones say yes.
   *
   * @throws IllegalArgumentException if the lengths differ or a score is NaN
   */
  public static RocCurve of(double[] scores, boolean[] truth) {
    Scores.check(scores, truth);
    double[] positives = Scores.sorted(scores, truth, true);
    double[] negatives = Scores.sorted(scores, truth, false);
    ClassSizes classes = new ClassSizes(positives.length, negatives.length);
    List<OperatingPoint> points = new ArrayList<>(scores.length + 1);
    points.add(classes.none());
    int p = positives.length;
    int n = negatives.length;
    while (p + n > 0) {
      double threshold =
          n == 0 || (p > 0 && positives[p - 1] > negatives[n - 1])
              ? positives[p - 1]
              : negatives[n - 1];
      while (p > 0 && positives[p - 1] == threshold) {
        p--;
      }
      while (n > 0 && negatives[n - 1] == threshold) {
        n--;
      }
      points.add(
          classes.point(
              positives.length - p, negatives.length - n, threshold, Double.NEGATIVE_INFINITY));
    }
    return new RocCurve(classes, points);
  }

  /**
   * Makes the same line as {@link #of}, and so the same area and hull, from only the points where
   * it may bend: at each positive's score and just above. The negatives then need no sorting.
   */
  static RocCurve bends(double[] scores, boolean[] truth) {
    Scores.check(scores, truth);
    double[] thresholds = Scores.thresholds(scores, truth);
    int[] positives = new int[thresholds.length];
    int[] tiedNegatives = new int[thresholds.length];
    int[] higherNegatives = new int[thresholds.length + 1];
    for (int i = 0; i < scores.length; i++) {
      int step = Scores.firstPassed(thresholds, scores[i]);
      boolean tied = step < thresholds.length && scores[i] == thresholds[step];
      (truth[i] ? positives : tied ? tiedNegatives : higherNegatives)[step]++;
    }
    ClassSizes classes = ClassSizes.of(truth);
    List<OperatingPoint> points = new ArrayList<>(List.of(classes.none()));
    for (int step = 0, right = 0, wrong = 0; step < thresholds.length; step++) {
      double threshold = thresholds[step];
      wrong += higherNegatives[step];
      points.add(classes.point(right, wrong, Math.nextUp(threshold), Double.NEGATIVE_INFINITY));
      right += positives[step];
      wrong += tiedNegatives[step];
      points.add(classes.point(right, wrong, threshold, Double.NEGATIVE_INFINITY));
    }
    points.add(classes.all());
    return new RocCurve(classes, points);
  }

  /** Returns the point that gives the tag to none, then one for each distinct score, descending. */
  public List<OperatingPoint> points() {
    return points;
  }

  /** Returns whether there are both positives and negatives, without which no area has meaning. */
  public boolean hasBothClasses() {
    return classes.positives() > 0 && classes.negatives() > 0;
  }

  /**
   * Returns the AUC: the chance that a positive outscores a negative, a tie counting as half. It is
   * 0 unless the curve {@link #hasBothClasses}.
   */
  public double area() {
    return classes.area(points);
  }

  /** Returns the convex hull, the ROCCH. */
  public RocHull hull() {
    return RocHull.around(classes, points);
  }

  /** Returns the same thresholds as a precision-recall curve. */
  public PrecisionRecallCurve precisionRecall() {
    return new PrecisionRecallCurve(points.subList(1, points.size()));
  }
}
