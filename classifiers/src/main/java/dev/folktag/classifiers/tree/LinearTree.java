package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Learner;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A tree with a trained linear classifier on every node but the root.
 *
 * @param subsets has no classifiers unless some renormalise over a subset of the features
 * @param shared weights that siblings have in common, as under Naive Bayes
 * @param sharedOf for each node, which of those it adds
 * @param bases for each node, a weight that every feature has
 */
public record LinearTree(
    TagTree tree,
    Learner.Kind kind,
    GroupDirectory own,
    GroupDirectory subsets,
    WeightIndex shared,
    int[] sharedOf,
    float[] bases,
    float[] biases) {
  public static final int NOTHING_SHARED = -1;

  /** Puts together the classifiers, given by node; see {@link GroupDirectory} for {@code fast}. */
  public static LinearTree assemble(
      TagTree tree, Learner.Kind kind, List<NodeClassifier> nodes, int features, boolean fast) {
    List<PackedWeights> shared = new ArrayList<>();
    IdentityHashMap<PackedWeights, Integer> numbers = new IdentityHashMap<>();
    int[] sharedOf = new int[tree.size()];
    float[] bases = new float[tree.size()];
    float[] biases = new float[tree.size()];
    for (int node = 0; node < tree.size(); node++) {
      NodeClassifier classifier = nodes.get(node);
      PackedWeights weights = classifier.shared();
      if (weights.features().length > 0 && numbers.putIfAbsent(weights, shared.size()) == null) {
        shared.add(weights);
      }
      sharedOf[node] = numbers.getOrDefault(weights, NOTHING_SHARED);
      bases[node] = classifier.base();
      biases[node] = classifier.bias();
    }
    WeightIndex own = WeightIndex.of(nodes.stream().map(NodeClassifier::own).toList(), features);
    List<PackedWeights> subsets = nodes.stream().map(NodeClassifier::subset).toList();
    if (subsets.stream().allMatch(subset -> subset.features().length == 0)) {
      subsets = List.of();
    }
    return new LinearTree(
        tree,
        kind,
        new GroupDirectory(own, tree, fast),
        new GroupDirectory(WeightIndex.of(subsets, features), tree, fast),
        WeightIndex.of(shared, features),
        sharedOf,
        bases,
        biases);
  }

  /** Returns the same classifiers with no name for some tags. */
  public LinearTree without(Set<String> retired) {
    return new LinearTree(
        tree.without(retired), kind, own, subsets, shared, sharedOf, bases, biases);
  }

  /** Returns the same classifiers, summing a document's features in the order that they come. */
  public LinearTree inDocumentOrder() {
    return new LinearTree(
        tree,
        kind,
        new GroupDirectory(own.index, tree, false),
        new GroupDirectory(subsets.index, tree, false),
        shared,
        sharedOf,
        bases,
        biases);
  }

  /** Returns whether every classifier is only its own weights and a bias. */
  public boolean isPlain() {
    return subsets.index.classifierCount() + shared.classifierCount() == 0
        && IntStream.range(0, bases.length).allMatch(node -> bases[node] == 0);
  }

  /** Returns copies of a plain tree's classifiers, by node. */
  public List<NodeClassifier> plainClassifiers() {
    List<PackedWeights> weights = own.index.byClassifier();
    return IntStream.range(0, biases.length)
        .mapToObj(
            node ->
                new NodeClassifier(
                    weights.get(node), PackedWeights.NONE, PackedWeights.NONE, 0, biases[node]))
        .toList();
  }
}
