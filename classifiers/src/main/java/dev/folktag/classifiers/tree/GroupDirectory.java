package dev.folktag.classifiers.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * For each common feature, where each group of siblings starts in its postings. A search reads a
 * common feature only for the groups that it visits; a rare feature's postings are so few that it
 * reads them all at once.
 */
final class GroupDirectory {
  static final int RARE = -1;

  private static final int FEWEST_POSTINGS = 24;

  final WeightIndex index;
  private final int[] rowOf;
  private final int[] positions;

  GroupDirectory(WeightIndex index, TagTree tree) {
    this.index = index;
    int[] groups = tree.groups();
    // So a row is never much longer than the postings that it points into.
    int common = Math.max(FEWEST_POSTINGS, groups.length / 2);
    rowOf = new int[index.featureCount()];
    IntArrayList rows = new IntArrayList();
    for (int feature = 0; feature < rowOf.length; feature++) {
      boolean rare = groups.length == 1 || index.end(feature) - index.start(feature) < common;
      rowOf[feature] = rare ? RARE : rows.size();
      if (!rare) {
        addRow(index, feature, tree, groups, rows);
      }
    }
    positions = rows.toIntArray();
  }

  private static void addRow(
      WeightIndex index, int feature, TagTree tree, int[] groups, IntArrayList rows) {
    int position = index.start(feature);
    int end = index.end(feature);
    for (int group : groups) {
      while (position < end && index.classifier(position) < tree.firstChild(group)) {
        position++;
      }
      rows.add(position);
    }
    rows.add(end);
  }

  /** Returns a feature's row, or {@link #RARE}. */
  int row(int feature) {
    return rowOf[feature];
  }

  /** Returns where a group's postings start, which is where those of the one before it end. */
  int position(int row, int group) {
    return positions[row + group];
  }
}
