package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Problem;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Each feature's total under the nodes above a problem, summed once for each such node. */
final class AncestorTotals {
  /** The pull of a farther one is next to nothing, and a very deep tree would cost its square. */
  private static final int NEAREST = 8;

  private final TagTree tree;
  private final SparseMatrix features;
  private final List<int[]> documents;
  private final Map<Integer, Sums> byNode = new ConcurrentHashMap<>();

  private record Sums(FeatureRow byFeature, double all) {}

  AncestorTotals(TagTree tree, SparseMatrix features, List<int[]> documents) {
    this.tree = tree;
    this.features = features;
    this.documents = documents;
  }

  /** Returns the totals of some features under each node above one, the farthest first. */
  List<Problem.Totals> above(int node, int[] ids) {
    List<Problem.Totals> totals = new ArrayList<>();
    for (int at = tree.parent(node); at >= 0 && totals.size() < NEAREST; at = tree.parent(at)) {
      Sums sums = byNode.computeIfAbsent(at, this::sum);
      totals.add(
          0,
          new Problem.Totals(
              Arrays.stream(ids).mapToDouble(sums.byFeature::valueOf).toArray(), sums.all));
    }
    return totals;
  }

  private Sums sum(int node) {
    FeatureRow sums = new FeatureRow();
    double all = 0;
    for (int row : documents.get(node)) {
      for (int i = features.start(row); i < features.end(row); i++) {
        sums.add(features.columns()[i], features.values()[i]);
        all += features.values()[i];
      }
    }
    return new Sums(sums, all);
  }
}
