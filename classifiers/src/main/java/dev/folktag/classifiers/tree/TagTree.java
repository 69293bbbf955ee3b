package dev.folktag.classifiers.tree;

import dev.folktag.core.Hierarchy;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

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

  public TagTree(List<String> tags, int[] parents, int[] tagOf, List<String> groupNames) {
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

  /** Returns this tree with no name for some tags, nor for the groups named after them. */
  public TagTree without(Set<String> retired) {
    Predicate<String> namesOne =
        name -> retired.stream().anyMatch(tag -> !tag.isEmpty() && name.contains(tag));
    return new TagTree(
        tags.stream().map(tag -> retired.contains(tag) ? "" : tag).toList(),
        parents,
        tagOf,
        groupNames.stream().map(name -> namesOne.test(name) ? "" : name).toList());
  }

  /**
   * Adds the nodes that lead to a named tag under another tree's root, and returns each node's
   * number there, or 0.
   */
  public int[] copyInto(Hierarchy.Builder other) {
    boolean[] needed = new boolean[size()];
    for (int node = size() - 1; node > ROOT; node--) {
      needed[node] |= isLeaf(node) && !name(node).isEmpty();
      needed[parents[node]] |= needed[node];
    }
    int[] places = new int[size()];
    for (int node = ROOT + 1; node < size(); node++) {
      if (needed[node]) {
        int parent = places[parents[node]];
        places[node] =
            isLeaf(node) ? other.tag(parent, name(node)) : other.group(parent, name(node));
      }
    }
    return places;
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
  public int groupOf(int node) {
    return groupOf[node];
  }

  /** Returns the inner nodes, in order. */
  public int[] groups() {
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
}
