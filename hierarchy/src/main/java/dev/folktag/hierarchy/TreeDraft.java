package dev.folktag.hierarchy;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.TaggedRows;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/** A tree over tag numbers, built from the root down, which names groups after their tags. */
final class TreeDraft {
  private static final int TAGS_PER_NAME = 3;
  private static final int NO_TAG = -1;

  private final List<String> names;
  private final int[] commonestFirst;
  private final int[] nodeOfTag;
  private final IntArrayList parents = IntArrayList.of(-1);
  private final IntArrayList tagAtNode = IntArrayList.of(NO_TAG);

  TreeDraft(TaggedRows data) {
    names = data.tags();
    commonestFirst = descending(data.labels().columnSizes());
    nodeOfTag = new int[names.size()];
  }

  /** Returns the tags from most documents to fewest. */
  int[] commonestFirst() {
    return commonestFirst.clone();
  }

  /** Adds a group and returns its node. */
  int group(int parent) {
    return add(parent, NO_TAG);
  }

  /** Adds a tag and returns its node. */
  int tag(int parent, int tag) {
    nodeOfTag[tag] = add(parent, tag);
    return nodeOfTag[tag];
  }

  Hierarchy build() {
    String[] groupNames = groupNames();
    Hierarchy.Builder tree = Hierarchy.builder();
    for (int node = ROOT + 1; node < parents.size(); node++) {
      int tag = tagAtNode.getInt(node);
      if (tag == NO_TAG) {
        tree.group(parents.getInt(node), groupNames[node]);
      } else {
        tree.tag(parents.getInt(node), names.get(tag));
      }
    }
    return tree.build();
  }

  private int add(int parent, int tag) {
    parents.add(parent);
    tagAtNode.add(tag);
    return parents.size() - 1;
  }

  private String[] groupNames() {
    String[] groupNames = new String[parents.size()];
    int[] lengths = new int[parents.size()];
    for (int tag : commonestFirst) {
      // Once a node's name is complete, so are those above it.
      for (int node = parents.getInt(nodeOfTag[tag]);
          node > ROOT && lengths[node] < TAGS_PER_NAME;
          node = parents.getInt(node)) {
        String name = names.get(tag);
        groupNames[node] = lengths[node]++ == 0 ? name : String.join(", ", groupNames[node], name);
      }
    }
    return groupNames;
  }

  /** Returns the indices from the largest value to the smallest, and equal values in order. */
  private static int[] descending(int[] values) {
    long[] keys = new long[values.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = ((long) -values[i] << Integer.SIZE) | i;
    }
    Arrays.sort(keys);
    int[] order = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      order[i] = (int) keys[i];
    }
    return order;
  }
}
