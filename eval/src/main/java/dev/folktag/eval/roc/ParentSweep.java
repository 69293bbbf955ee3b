package dev.folktag.eval.roc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Finds the corners of the hierarchical hull without trying every pair of thresholds.
 *
 * <p>Raising a threshold to the next positive's score only sheds negatives, so no other threshold
 * matters. The sweep lowers the parent's through those, letting documents into a {@link HullTree},
 * which keeps the hull over the leaf's thresholds. A corner of the whole is a corner of one of
 * those hulls.
 */
final class ParentSweep {
  private ParentSweep() {}

  /** Returns points that include every corner, in order of false, then true positives. */
  static List<OperatingPoint> candidates(
      double[] parentScores, double[] leafScores, boolean[] truth, ClassSizes classes) {
    double[] parentThresholds = Scores.thresholds(parentScores, truth);
    double[] leafThresholds = Scores.thresholds(leafScores, truth);

    // Linked lists of the documents that each parent threshold is the first to let in.
    int[] first = new int[parentThresholds.length + 1];
    int[] next = new int[truth.length];
    Arrays.fill(first, -1);
    for (int document = 0; document < truth.length; document++) {
      int step = Scores.firstPassed(parentThresholds, parentScores[document]);
      next[document] = first[step];
      first[step] = document;
    }

    HullTree tree = new HullTree(leafThresholds.length);
    OperatingPoint[] byTruePositives = new OperatingPoint[classes.positives() + 1];
    for (int step = 0; step < parentThresholds.length; step++) {
      for (int document = first[step]; document >= 0; document = next[document]) {
        int leafStep = Scores.firstPassed(leafThresholds, leafScores[document]);
        if (leafStep < leafThresholds.length) {
          tree.add(leafStep, truth[document]);
        }
      }
      HullTree.Chain hull = tree.hull();
      for (int i = 1; i < hull.size; i++) {
        OperatingPoint rival = byTruePositives[hull.y[i]];
        if (rival == null || hull.x[i] < rival.counts().falsePositives()) {
          byTruePositives[hull.y[i]] =
              classes.point(
                  hull.y[i], hull.x[i], leafThresholds[hull.step[i]], parentThresholds[step]);
        }
      }
    }
    byTruePositives[0] = classes.none();
    return undominated(byTruePositives, classes.all());
  }

  private static List<OperatingPoint> undominated(
      OperatingPoint[] byTruePositives, OperatingPoint all) {
    List<OperatingPoint> points = new ArrayList<>(List.of(all));
    for (int i = byTruePositives.length - 1; i >= 0; i--) {
      OperatingPoint point = byTruePositives[i];
      if (point != null
          && point.counts().falsePositives()
              <= points.get(points.size() - 1).counts().falsePositives()) {
        points.add(point);
      }
    }
    Collections.reverse(points);
    return points;
  }
}
