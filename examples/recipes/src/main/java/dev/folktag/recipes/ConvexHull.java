package dev.folktag.recipes;

import dev.folktag.eval.roc.OperatingPoint;
import dev.folktag.eval.roc.RocCurve;
import dev.folktag.eval.roc.RocHull;
import java.util.List;

/** Picks a classifier and a threshold for given costs, from plain scores. It needs only eval. */
public final class ConvexHull {
  private ConvexHull() {}

  public static void main(String[] args) {
    // What two spam filters, of any make and on any scale, said of the same eight messages.
    boolean[] spam = {true, true, true, true, false, false, false, false};
    double[] rules = {9, 8, 2, 1, 6, 5, 4, 3};
    double[] network = {0.8, 0.7, 0.6, 0.5, 0.9, 0.3, 0.2, 0.1};
    List<String> names = List.of("rules", "network");

    RocHull hull = RocHull.of(List.of(RocCurve.of(rules, spam), RocCurve.of(network, spam)));
    System.out.println("area under the hull: " + hull.area());

    OperatingPoint careful = hull.best(5, 1);
    OperatingPoint eager = hull.best(1, 5);
    System.out.println("if a false alarm costs five misses: " + describe(careful, names));
    System.out.println("if a miss costs five false alarms: " + describe(eager, names));
  }

  private static String describe(OperatingPoint point, List<String> names) {
    return names.get(point.curve()) + " at " + point.threshold() + " or more";
  }
}
