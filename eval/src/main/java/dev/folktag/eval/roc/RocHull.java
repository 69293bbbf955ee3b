package dev.folktag.eval.roc;

import dev.folktag.eval.Confusion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The ROC convex hull (ROCCH): the operating points that are best for some costs of errors. */
public final class RocHull {
  private final ClassSizes classes;
  private final List<OperatingPoint> points;

  private RocHull(ClassSizes classes, List<OperatingPoint> points) {
    this.classes = classes;
    this.points = List.copyOf(points);
  }

  /**
   * Returns the hull of several classifiers' curves. Each point names its {@link
   * OperatingPoint#curve}, the first if several have it.
   *
   * @throws IllegalArgumentException if there are none, or they differ in their numbers of
   *     positives or negatives and so are not of the same documents
   */
  public static RocHull of(List<RocCurve> curves) {
    return combine(curves.stream().map(RocCurve::hull).toList());
  }

  /** Returns the hull of several hulls, hierarchical ones too, as {@link #of} does of curves. */
  public static RocHull combine(List<RocHull> hulls) {
    if (hulls.isEmpty()) {
      throw new IllegalArgumentException("a hull needs at least one curve");
    }
    ClassSizes classes = hulls.get(0).classes;
    List<OperatingPoint> points = new ArrayList<>();
    for (int i = 0; i < hulls.size(); i++) {
      if (!hulls.get(i).classes.equals(classes)) {
        throw new IllegalArgumentException(
            "curve " + i + " is not of the same documents as curve 0");
      }
      for (OperatingPoint point : hulls.get(i).points) {
        points.add(
            new OperatingPoint(point.counts(), point.threshold(), point.parentThreshold(), i));
      }
    }
    points.sort(
        Comparator.comparingLong((OperatingPoint point) -> point.counts().falsePositives())
            .thenComparingLong(point -> point.counts().truePositives()));
    return around(classes, points);
  }

  /**
   * Returns the exact hull over every pair of a threshold on the parent's scores and one on the
   * leaf's (Wirantono 2009, section 4.5.2).
   *
   * @throws IllegalArgumentException if the lengths differ or a score is NaN
   */
  public static RocHull hierarchical(double[] parentScores, double[] leafScores, boolean[] truth) {
    Scores.check(parentScores, truth);
    Scores.check(leafScores, truth);
    ClassSizes classes = ClassSizes.of(truth);
    return around(classes, ParentSweep.candidates(parentScores, leafScores, truth, classes));
  }

  /** Wraps points that are in order of false, then true positives. */
  static RocHull around(ClassSizes classes, List<OperatingPoint> points) {
    List<OperatingPoint> hull = new ArrayList<>();
    for (OperatingPoint point : points) {
      int size = hull.size();
      if (size > 0 && hull.get(size - 1).counts().equals(point.counts())) {
        continue;
      }
      for (;
          size > 1
              && !isCorner(
                  hull.get(size - 2).counts(), hull.get(size - 1).counts(), point.counts());
          size--) {
        hull.remove(size - 1);
      }
      hull.add(point);
    }
    return new RocHull(classes, hull);
  }

  /** Returns the corners, from giving the tag to none to giving it to all. */
  public List<OperatingPoint> points() {
    return points;
  }

  /** Returns the area under the hull, or 0 without both positives and negatives. */
  public double area() {
    return classes.area(points);
  }

  /**
   * Returns the point whose errors cost least; of equals, the one that gives the tag least often.
   *
   * @throws IllegalArgumentException if a cost is negative or not finite
   */
  public OperatingPoint best(double falsePositiveCost, double falseNegativeCost) {
    if (!(falsePositiveCost >= 0
        && falseNegativeCost >= 0
        && Double.isFinite(falsePositiveCost + falseNegativeCost))) {
      throw new IllegalArgumentException(
          "costs must be finite and 0 or more, not "
              + falsePositiveCost
              + " and "
              + falseNegativeCost);
    }
    return Collections.min(
        points,
        Comparator.comparingDouble(
            point ->
                falsePositiveCost * point.counts().falsePositives()
                    + falseNegativeCost * point.counts().falseNegatives()));
  }

  private static boolean isCorner(Confusion before, Confusion at, Confusion after) {
    return (at.truePositives() - before.truePositives())
            * (after.falsePositives() - at.falsePositives())
        > (after.truePositives() - at.truePositives())
            * (at.falsePositives() - before.falsePositives());
  }
}
