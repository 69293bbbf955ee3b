package dev.folktag.classifiers.store;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.tree.GroupDirectory;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.classifiers.tree.WeightIndex;
import dev.folktag.core.Hierarchy;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Writes and reads a tree and its classifiers' weights. */
public final class TreeSections {
  private TreeSections() {}

  public static void write(TagTree tree, SectionWriter out) throws IOException {
    out.section("TREE").writeStrings(tree.tags());
    out.writeInts(IntStream.range(0, tree.size()).map(tree::parent).toArray());
    out.writeInts(IntStream.range(0, tree.size()).map(tree::tagOf).toArray());
    out.writeStrings(IntStream.of(tree.groups()).mapToObj(tree::name).toList());
  }

  public static TagTree readTree(SectionReader in) throws IOException {
    List<String> tags = in.section("TREE").readStrings();
    int[] parents = in.readInts();
    int[] tagOf = in.readInts();
    List<String> groupNames = in.readStrings();
    int size = parents.length;
    boolean valid =
        size > 1
            && size == tagOf.length
            && size == tags.size() + groupNames.size()
            && parents[Hierarchy.ROOT] == -1
            && Arrays.equals(
                Arrays.stream(tagOf).filter(tag -> tag != TagTree.NO_TAG).sorted().toArray(),
                Ints.range(tags.size()));
    for (int node = 1; valid && node < size; node++) {
      int parent = parents[node];
      valid =
          parent >= Math.max(0, parents[node - 1])
              && parent < node
              && tagOf[parent] == TagTree.NO_TAG;
    }
    // Each group must be some node's parent, as the root's -1 is too.
    valid = valid && Arrays.stream(parents).distinct().count() == groupNames.size() + 1;
    SectionReader.require(valid, "its hierarchy is not a tree over its tags");
    return new TagTree(tags, parents, tagOf, groupNames);
  }

  static void write(LinearTree tree, SectionWriter out) throws IOException {
    write(tree.tree(), out);
    out.section("WGHT").writeString(tree.kind().name());
    for (WeightIndex index : List.of(tree.own().index, tree.subsets().index, tree.shared())) {
      out.writeFloats(index.units());
      out.writeInts(index.starts());
      out.writeInts(index.postings());
    }
    out.writeInts(tree.sharedOf());
    out.writeFloats(tree.bases());
    out.writeFloats(tree.biases());
  }

  /** Reads a tree's classifiers; see {@link GroupDirectory} for {@code fast}. */
  static LinearTree read(SectionReader in, int features, boolean fast) throws IOException {
    TagTree tree = readTree(in);
    Learner.Kind kind = in.section("WGHT").readConstant(Learner.Kind.values());
    WeightIndex own = readIndex(in, features);
    WeightIndex subsets = readIndex(in, features);
    WeightIndex shared = readIndex(in, features);
    int[] sharedOf = in.readInts();
    float[] bases = in.readFloats();
    float[] biases = in.readFloats();
    SectionReader.require(
        IntStream.of(own.units().length, sharedOf.length, bases.length, biases.length)
                .allMatch(length -> length == tree.size())
            && (subsets.units().length == tree.size() || subsets.units().length == 0)
            && Arrays.stream(sharedOf)
                .allMatch(i -> i >= LinearTree.NOTHING_SHARED && i < shared.units().length),
        "its classifiers do not match its hierarchy");
    return new LinearTree(
        tree,
        kind,
        new GroupDirectory(own, tree, fast),
        new GroupDirectory(subsets, tree, fast),
        shared,
        sharedOf,
        bases,
        biases);
  }

  private static WeightIndex readIndex(SectionReader in, int features) throws IOException {
    float[] units = in.readFloats();
    int count = units.length == 0 ? 0 : features;
    WeightIndex index =
        new WeightIndex(
            in.version() == 1 ? Format1.readStarts(in, count) : in.readInts(),
            in.readInts(),
            units);
    boolean valid =
        index.starts().length == count + 1
            && index.starts()[0] == 0
            && index.starts()[count] == index.postings().length;
    for (int feature = 0; valid && feature < count; feature++) {
      valid = index.isSound(feature);
    }
    SectionReader.require(valid, "its weights are out of order");
    return index;
  }
}
