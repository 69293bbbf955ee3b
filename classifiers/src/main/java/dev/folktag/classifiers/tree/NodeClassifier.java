package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Solution;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A learner's classifier in the model's terms. Siblings have the same {@code shared} object.
 *
 * @param subset a weight of 1 for each feature that it renormalises over, if it does
 */
public record NodeClassifier(
    PackedWeights own, PackedWeights shared, PackedWeights subset, float base, float bias)
    implements Serializable {
  public static final NodeClassifier NONE =
      new NodeClassifier(PackedWeights.NONE, PackedWeights.NONE, PackedWeights.NONE, 0, 0);

  public NodeClassifier {
    if (!Float.isFinite(base + bias)) {
      throw new IllegalStateException("the learner returned a bias of " + (base + bias));
    }
  }

  /** Packs a solution; {@code ids} has the model's id for each feature of its problem. */
  static List<NodeClassifier> of(Solution solution, int[] ids) {
    PackedWeights shared = PackedWeights.of(solution.shared(), ids);
    List<NodeClassifier> packed = new ArrayList<>();
    for (Solution.Classifier c : solution.classifiers()) {
      PackedWeights subset = PackedWeights.ones(c.subset(), ids);
      packed.add(
          new NodeClassifier(PackedWeights.of(c.own(), ids), shared, subset, c.base(), c.bias()));
    }
    return packed;
  }
}
