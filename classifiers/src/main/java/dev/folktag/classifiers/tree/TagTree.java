package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.TagNames;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The hierarchy that a model is trained on: every tag on a leaf of its own, and nodes numbered
 * level by level, so that siblings are consecutive.
 */
public final class TagTree implements Hierarchy {
  /** The tag number of an inner node. */
  public static final int NO_TAG = -1;

  private final List<String> tags;
  private final int[] parents;
  private final int[] tagOf;
  private final List<String> groupNames;
  private final int[] firstChild;
  private final int[] leafOf;
  private final int[] groupOf;

  /** Made when first needed, since plain tagging never looks a tag up by name. */
  private volatile @Nullable Map<String, Integer> numbers;

  TagTree(List<String> tags, int[] parents, int[] tagOf, List<String> groupNames) {
    this.tags = tags;
    this.parents = parents;
    this.tagOf = tagOf;
    this.groupNames = groupNames;
    firstChild = new int[parents.length + 1];
    leafOf = new int[tags.size()];
    groupOf = new int[parents.length];
    int child = 1;
    int groups = 0;
    for (int node = 0; node < parents.length; node++) {
      firstChild[node] = child;
      while (child < parents.length && parents[child] == node) {
        child++;
      }
      if (isLeaf(node)) {
        leafOf[tagOf[node]] = node;
      } else {
        groupOf[node] = groups++;
      }
    }
    firstChild[parents.length] = child;
  }

  /** Returns the tags' names, by tag number. */
  public List<String> tags() {
    return tags;
  }

  /** Returns the number of the tag with a name in any spelling, or {@link #NO_TAG}. */
  public int find(String name) {
    Map<String, Integer> known = numbers;
    if (known == null) {
      known = numbers(tags);
      numbers = known;
    }
    return known.getOrDefault(TagNames.key(name), NO_TAG);
  }

  static Map<String, Integer> numbers(List<String> tags) {
    Map<String, Integer> numbers = new HashMap<>();
    for (int tag = 0; tag < tags.size(); tag++) {
      numbers.put(TagNames.key(tags.get(tag)), tag);
    }
    return numbers;
  }

  public boolean isLeaf(int node) {
    return tagOf[node] != NO_TAG;
  }

  public int tagOf(int leaf) {
    return tagOf[leaf];
  }

  public int leafOf(int tag) {
    return leafOf[tag];
  }

  public int firstChild(int node) {
    return firstChild[node];
  }

  /** Returns the number after the node's last child. */
  public int endChild(int node) {
    return firstChild[node + 1];
  }

  /** Returns an inner node's place among the inner nodes. */
  int groupOf(int node) {
    return groupOf[node];
  }

  /** Returns the inner nodes, in order. */
  int[] groups() {
    return IntStream.range(0, size()).filter(node -> !isLeaf(node)).toArray();
  }

  @Override
  public int size() {
    return parents.length;
  }

  @Override
  public int parent(int node) {
    return parents[node];
  }

  @Override
  public List<Integer> children(int node) {
    return IntStream.range(firstChild(node), endChild(node)).boxed().toList();
  }

  @Override
  public Optional<String> tag(int node) {
    return isLeaf(node) ? Optional.of(name(node)) : Optional.empty();
  }

  @Override
  public String name(int node) {
    return isLeaf(node) ? tags.get(tagOf[node]) : groupNames.get(groupOf[node]);
  }

  void write(SectionWriter out) throws IOException {
    out.section("TREE");
    out.writeStrings(tags);
    out.writeInts(parents);
    out.writeInts(tagOf);
    out.writeStrings(groupNames);
  }

  static TagTree read(SectionReader in) throws IOException {
    in.section("TREE");
    List<String> tags = in.readStrings();
    int[] parents = in.readInts();
    int[] tagOf = in.readInts();
    List<String> groupNames = in.readStrings();
    int size = parents.length;
    boolean valid =
        size > 1
            && size == tagOf.length
            && size == tags.size() + groupNames.size()
            && parents[ROOT] == -1
            && Arrays.equals(
                Arrays.stream(tagOf).filter(tag -> tag != NO_TAG).sorted().toArray(),
                IntStream.range(0, tags.size()).toArray());
    for (int node = 1; valid && node < size; node++) {
      int parent = parents[node];
      valid = parent >= Math.max(0, parents[node - 1]) && parent < node && tagOf[parent] == NO_TAG;
    }
    SectionReader.require(valid, "its hierarchy is not a tree over its tags");
    return new TagTree(tags, parents, tagOf, groupNames);
  }
}
