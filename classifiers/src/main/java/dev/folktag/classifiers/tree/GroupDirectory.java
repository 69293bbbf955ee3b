package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.math.CostOrder;
import dev.folktag.classifiers.math.Lanes;
import java.util.Arrays;

/**
 * Finds one group of siblings' weights for a common feature, so that a search reads them only for
 * the groups that it visits. A rare feature's postings are so few that it reads them all at once.
 *
 * <p>Each common feature has a row, the commonest first, that says where each group starts in its
 * postings. The first rows have a weight in so many nodes that they are also laid out as {@link
 * Lanes}. How many follows the level, since weights thin out on the way down.
 */
public final class GroupDirectory {
  static final int RARE = -1;

  private static final int FEWEST_POSTINGS = 96;

  /** Lanes may take this many times the room of the postings that they repeat. */
  private static final int LANE_ROOM = 4;

  /** And a level's lanes may hold this many weights, or a share of the model's if that is more. */
  private static final int LANE_BUDGET = 1 << 21;

  private static final int LANE_BUDGET_SHARE = 8;

  public final WeightIndex index;

  private final int[] rowOf;
  private final int[][] positions;

  /** For each group, the multiples of the first rows for each block of its children. */
  private final float[][][] lanes;

  /**
   * Unless {@code fast}, every feature counts as rare, and so is summed in the document's order. An
   * open layer needs that: which features are common changes as tags join, and with it the
   * rounding.
   */
  public GroupDirectory(WeightIndex index, TagTree tree, boolean fast) {
    this.index = index;
    int[] groups = tree.groups();
    // So a row is never much longer than the postings that it points into.
    int[] common =
        !fast
            ? new int[0]
            : commonestFirst(
                Math.max(Math.min(FEWEST_POSTINGS, tree.size() / 4), groups.length / 2 + 1));
    rowOf = new int[index.featureCount()];
    Arrays.fill(rowOf, RARE);
    int[] endOfGroup = new int[tree.size()];
    Arrays.setAll(
        endOfGroup, node -> node == TagTree.ROOT ? 0 : tree.groupOf(tree.parent(node)) + 1);
    positions = new int[common.length][];
    for (int row = 0; row < common.length; row++) {
      rowOf[common[row]] = row;
      positions[row] = positionsOf(common[row], endOfGroup, groups.length);
    }
    lanes = new float[groups.length][][];
    for (int first = 0, end = 1; first < groups.length; ) {
      layOutLevel(tree, groups, first, end);
      int nextLevelEnd = tree.endChild(groups[end - 1]);
      first = end;
      while (end < groups.length && groups[end] < nextLevelEnd) {
        end++;
      }
    }
  }

  private int[] commonestFirst(int fewest) {
    CostOrder common = new CostOrder();
    for (int feature = 0; feature < index.featureCount(); feature++) {
      int postings = index.end(feature) - index.start(feature);
      if (postings >= fewest) {
        common.add(feature, -postings);
      }
    }
    common.sort(common.size());
    int[] features = new int[common.size()];
    Arrays.setAll(features, common::item);
    return features;
  }

  /** Notes where each group's postings end, and then fills in for the groups that have none. */
  private int[] positionsOf(int feature, int[] endOfGroup, int groups) {
    int[] row = new int[groups + 1];
    row[0] = index.start(feature);
    for (int at = index.start(feature), end = index.end(feature); at < end; at++) {
      row[endOfGroup[index.classifier(at)]] = at + 1;
    }
    for (int group = 1; group <= groups; group++) {
      row[group] = Math.max(row[group], row[group - 1]);
    }
    return row;
  }

  private void layOutLevel(TagTree tree, int[] groups, int first, int end) {
    long width = 0;
    for (int group = first; group < end; group++) {
      int children = tree.endChild(groups[group]) - tree.firstChild(groups[group]);
      lanes[group] = new float[(children + Lanes.COUNT - 1) / Lanes.COUNT][];
      width += (long) lanes[group].length * Lanes.COUNT;
    }
    long budget = Math.max(LANE_BUDGET, index.postings().length / LANE_BUDGET_SHARE);
    int rows = 0;
    for (long postings = 0; rows < positions.length && (rows + 1) * width <= budget; rows++) {
      postings += positions[rows][end] - positions[rows][first];
      if ((rows + 1) * width > LANE_ROOM * postings) {
        break;
      }
    }
    for (int group = first; group < end; group++) {
      for (int block = 0; block < lanes[group].length; block++) {
        lanes[group][block] = new float[rows * Lanes.COUNT];
      }
    }
    for (int row = 0; row < rows; row++) {
      for (int group = first; group < end; group++) {
        layOut(row, group, tree.firstChild(groups[group]));
      }
    }
  }

  private void layOut(int row, int group, int firstChild) {
    for (int at = positions[row][group], end = positions[row][group + 1]; at < end; at++) {
      int child = index.classifier(at) - firstChild;
      lanes[group][child / Lanes.COUNT][row * Lanes.COUNT + child % Lanes.COUNT] =
          index.multipleAt(at);
    }
  }

  /** Returns a feature's row, or {@link #RARE}. */
  int row(int feature) {
    return rowOf[feature];
  }

  /** Returns where each group's postings start, and last where the final group's end. */
  int[] positions(int row) {
    return positions[row];
  }

  /** Returns a group's blocks of lanes, which all have the same first rows. */
  float[][] lanes(int group) {
    return lanes[group];
  }
}
