package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.learn.Learner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** A tree with a trained linear classifier on every node but the root. Immutable. */
public final class LinearTree {
  static final int NOTHING_SHARED = -1;

  final TagTree tree;
  final Learner.Kind kind;
  final GroupDirectory own;

  /** Has no classifiers unless some renormalise over a subset of the features. */
  final GroupDirectory subsets;

  final WeightIndex shared;

  /** For each node, which of the shared weights it adds. */
  final int[] sharedOf;

  final float[] bases;
  final float[] biases;

  private LinearTree(
      TagTree tree,
      Learner.Kind kind,
      WeightIndex own,
      WeightIndex subsets,
      WeightIndex shared,
      int[] sharedOf,
      float[] bases,
      float[] biases) {
    this.tree = tree;
    this.kind = kind;
    this.own = new GroupDirectory(own, tree);
    this.subsets = new GroupDirectory(subsets, tree);
    this.shared = shared;
    this.sharedOf = sharedOf;
    this.bases = bases;
    this.biases = biases;
  }

  /** Puts together the classifiers, given by node. */
  static LinearTree assemble(
      TagTree tree, Learner.Kind kind, List<NodeClassifier> nodes, int features) {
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
        own,
        WeightIndex.of(subsets, features),
        WeightIndex.of(shared, features),
        sharedOf,
        bases,
        biases);
  }

  public TagTree tree() {
    return tree;
  }

  /** Returns the same classifiers with no name for some tags. */
  public LinearTree without(Set<String> retired) {
    return new LinearTree(
        tree.without(retired), kind, own.index, subsets.index, shared, sharedOf, bases, biases);
  }

  public void write(SectionWriter out) throws IOException {
    tree.write(out);
    out.section("WGHT");
    out.writeString(kind.name());
    own.index.write(out);
    subsets.index.write(out);
    shared.write(out);
    out.writeInts(sharedOf);
    out.writeFloats(bases);
    out.writeFloats(biases);
  }

  public static LinearTree read(SectionReader in, int features) throws IOException {
    TagTree tree = TagTree.read(in);
    in.section("WGHT");
    Learner.Kind kind = in.readConstant(Learner.Kind.values());
    WeightIndex own = WeightIndex.read(in, features);
    WeightIndex subsets = WeightIndex.read(in, features);
    WeightIndex shared = WeightIndex.read(in, features);
    int[] sharedOf = in.readInts();
    float[] bases = in.readFloats();
    float[] biases = in.readFloats();
    int size = tree.size();
    SectionReader.require(
        own.classifierCount() == size
            && (subsets.classifierCount() == size || subsets.classifierCount() == 0)
            && sharedOf.length == size
            && bases.length == size
            && biases.length == size
            && Arrays.stream(sharedOf)
                .allMatch(i -> i >= NOTHING_SHARED && i < shared.classifierCount()),
        "its classifiers do not match its hierarchy");
    return new LinearTree(tree, kind, own, subsets, shared, sharedOf, bases, biases);
  }
}
