package dev.folktag.classifiers.tree;

import static dev.folktag.classifiers.tree.TagTree.NO_TAG;
import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.core.FolktagException;
import dev.folktag.core.Hierarchy;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Lays any hierarchy out as a {@link TagTree} over a corpus's tags. A tag on an inner node gets a
 * leaf under it, tags that the hierarchy lacks hang from the root, and branches with none of the
 * corpus's tags are dropped.
 */
public final class TreeLayout {
  private final Hierarchy source;
  private final List<String> tags;
  private final int[] tagAt;
  private final boolean[] placed;

  /** For each node of the source, its children that lead to a tag, last first. */
  private final IntArrayList[] branches;

  private final IntArrayList parents = new IntArrayList();
  private final IntArrayList tagOf = new IntArrayList();
  private final IntArrayList origins = new IntArrayList();

  private TreeLayout(Hierarchy source, List<String> tags) {
    this.source = source;
    this.tags = tags;
    tagAt = new int[source.size()];
    placed = new boolean[tags.size()];
    branches = new IntArrayList[source.size()];
  }

  public static TagTree of(Hierarchy source, List<String> tags, UnaryOperator<String> key) {
    TreeLayout layout = new TreeLayout(source, tags);
    layout.findTags(key);
    layout.findBranches();
    return layout.number();
  }

  private void findTags(UnaryOperator<String> key) {
    Map<String, Integer> numbers = new HashMap<>();
    for (int tag = 0; tag < tags.size(); tag++) {
      numbers.put(key.apply(tags.get(tag)), tag);
    }
    for (int node = 0; node < tagAt.length; node++) {
      int tag = source.tag(node).map(key).map(numbers::get).orElse(NO_TAG);
      tagAt[node] = tag;
      if (tag != NO_TAG) {
        if (placed[tag]) {
          throw new FolktagException("the tag \"" + tags.get(tag) + "\" is in the hierarchy twice");
        }
        placed[tag] = true;
      }
    }
    if (Arrays.stream(tagAt).allMatch(tag -> tag == NO_TAG)) {
      throw new FolktagException(
          "the hierarchy has none of the corpus's tags, such as \"" + tags.get(0) + "\"");
    }
  }

  private void findBranches() {
    Arrays.setAll(branches, node -> new IntArrayList());
    for (int node = tagAt.length - 1; node > ROOT; node--) {
      int parent = source.parent(node);
      if (parent < ROOT || parent >= node) {
        throw new IllegalArgumentException(
            "a hierarchy numbers a node after its parent, but " + node + " has parent " + parent);
      }
      if (tagAt[node] != NO_TAG || !branches[node].isEmpty()) {
        branches[parent].add(node);
      }
    }
  }

  private TagTree number() {
    List<String> groupNames = new ArrayList<>();
    add(-1, NO_TAG, ROOT);
    for (int node = ROOT; node < parents.size(); node++) {
      if (tagOf.getInt(node) == NO_TAG) {
        groupNames.add(source.name(origins.getInt(node)));
        addChildren(node, origins.getInt(node));
      }
    }
    WeightIndex.requireRoomFor(parents.size());
    return new TagTree(tags, parents.toIntArray(), tagOf.toIntArray(), List.copyOf(groupNames));
  }

  private void addChildren(int node, int origin) {
    if (tagAt[origin] != NO_TAG) {
      add(node, tagAt[origin], origin);
    }
    for (int i = branches[origin].size() - 1; i >= 0; i--) {
      int child = branches[origin].getInt(i);
      add(node, branches[child].isEmpty() ? tagAt[child] : NO_TAG, child);
    }
    for (int tag = 0; node == ROOT && tag < placed.length; tag++) {
      if (!placed[tag]) {
        add(ROOT, tag, ROOT);
      }
    }
  }

  private void add(int parent, int tag, int origin) {
    parents.add(parent);
    tagOf.add(tag);
    origins.add(origin);
  }
}
