package dev.folktag.eval.roc;

import dev.folktag.eval.Confusion;
import java.util.List;

/** How many documents have a tag and how many do not: the corner of ROC space, in counts. */
record ClassSizes(int positives, int negatives) {
  static ClassSizes of(boolean[] truth) {
    int positives = 0;
    for (boolean isTrue : truth) {
      positives += isTrue ? 1 : 0;
    }
    return new ClassSizes(positives, truth.length - positives);
  }

  OperatingPoint point(
      int truePositives, int falsePositives, double threshold, double parentThreshold) {
    Confusion counts =
        new Confusion(
            truePositives, falsePositives, positives - truePositives, negatives - falsePositives);
    return new OperatingPoint(counts, threshold, parentThreshold, 0);
  }

  OperatingPoint none() {
    return point(0, 0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
  }

  OperatingPoint all() {
    return point(positives, negatives, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
  }

  /** Returns the share of ROC space under straight lines through the points, exact in counts. */
  double area(List<OperatingPoint> points) {
    long twice = 0;
    for (int i = 1; i < points.size(); i++) {
      Confusion from = points.get(i - 1).counts();
      Confusion to = points.get(i).counts();
      twice +=
          (to.falsePositives() - from.falsePositives())
              * (to.truePositives() + from.truePositives());
    }
    return twice == 0 ? 0 : twice / (2.0 * positives * negatives);
  }
}
