package dev.folktag.classifiers.tree;

import java.util.Arrays;

/**
 * One document's dot products with the nodes of an index. Rare features are added to all nodes at
 * once, and common ones to a group of siblings when that is first asked for. For one thread.
 */
final class IndexSums {
  private final WeightIndex index;
  private final GroupDirectory directory;
  private final TagTree tree;
  private final long[] sums;
  private final boolean[] opened;
  private int[] commonRows = new int[0];
  private long[] commonValues = new long[0];
  private int commonCount;

  IndexSums(GroupDirectory directory, TagTree tree) {
    this.index = directory.index;
    this.directory = directory;
    this.tree = tree;
    sums = new long[tree.size()];
    opened = new boolean[tree.size() - tree.tags().size()];
  }

  /** Starts on a document of this many features. */
  void clear(int features) {
    Arrays.fill(sums, 0);
    Arrays.fill(opened, false);
    if (commonRows.length < features) {
      commonRows = new int[2 * features];
      commonValues = new long[2 * features];
    }
    commonCount = 0;
  }

  void add(int feature, float value) {
    int directoryRow = directory.row(feature);
    if (directoryRow == GroupDirectory.RARE) {
      index.add(index.start(feature), index.end(feature), WeightIndex.fixed(value), sums);
    } else {
      commonRows[commonCount] = directoryRow;
      commonValues[commonCount++] = WeightIndex.fixed(value);
    }
  }

  float product(int node) {
    int group = tree.groupOf(tree.parent(node));
    if (!opened[group]) {
      open(group);
    }
    return index.product(node, sums);
  }

  private void open(int group) {
    opened[group] = true;
    for (int i = 0; i < commonCount; i++) {
      int row = commonRows[i];
      index.add(
          directory.position(row, group),
          directory.position(row, group + 1),
          commonValues[i],
          sums);
    }
  }
}
