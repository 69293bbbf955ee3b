package dev.folktag.classifiers.score;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.classifiers.math.CostOrder;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.internal.FeatureRow;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Finds the leaves with the cheapest paths, by beam search. A node costs the SVM's loss for a yes.
 * For one thread.
 */
final class TreeSearch {
  private static final float LOWEST_MARGIN = -9;

  final TagTree tree;

  private final NodeScores scores;
  private final float[] pathCosts;
  private final boolean[] opened;
  private final CostOrder leaves = new CostOrder();
  private final CostOrder groups = new CostOrder();
  private final IntArrayList parents = new IntArrayList();

  TreeSearch(NodeScores scores) {
    this.scores = scores;
    tree = scores.tree();
    pathCosts = new float[tree.size()];
    opened = new boolean[tree.size() - tree.tags().size()];
  }

  /** Turns to a document, given as weighted features. */
  void load(FeatureRow row) {
    scores.load(row);
    Arrays.fill(opened, false);
  }

  /**
   * Returns the cheapest leaves met by opening the cheapest groups of each level. They are good
   * until the next call.
   */
  CostOrder leaves(int count, int beam) {
    leaves.clear();
    groups.clear();
    groups.add(ROOT, 0);
    while (groups.size() > 0) {
      groups.keep(beam);
      groups.sort(groups.size());
      parents.clear();
      for (int i = 0; i < groups.size(); i++) {
        parents.add(groups.item(i));
        scores.prefetch(groups.item(i));
      }
      groups.clear();
      // Cost only grows on the way down, so a group dearer than the leaves in hand has none better.
      for (int i = 0; i < parents.size() && leaves.admits(pathCosts[parents.getInt(i)]); i++) {
        addChildren(parents.getInt(i));
        trim(leaves, count);
        trim(groups, beam);
      }
    }
    leaves.keep(count);
    return leaves;
  }

  private static void trim(CostOrder found, int count) {
    if (found.size() >= 3L * count / 2) {
      found.keep(count);
    }
  }

  private void addChildren(int parent) {
    open(parent);
    for (int node = tree.firstChild(parent), end = tree.endChild(parent); node < end; node++) {
      (tree.isLeaf(node) ? leaves : groups).add(node, pathCosts[node]);
    }
  }

  /** Works out the costs of a node's children, given its own. */
  private void open(int parent) {
    if (!opened[tree.groupOf(parent)]) {
      opened[tree.groupOf(parent)] = true;
      float[] raw = scores.ofChildren(parent);
      float above = pathCosts[parent];
      for (int node = tree.firstChild(parent), end = tree.endChild(parent); node < end; node++) {
        pathCosts[node] = above + cost(scores.asMargin(raw[node]));
      }
    }
  }

  /** Returns the cost of the path from the root to a node. */
  float pathCost(int node) {
    parents.clear();
    for (int at = tree.parent(node); at >= 0 && !opened[tree.groupOf(at)]; at = tree.parent(at)) {
      parents.push(at);
    }
    while (!parents.isEmpty()) {
      open(parents.popInt());
    }
    return pathCosts[node];
  }

  /** Returns a node's score on an SVM's scale. */
  float margin(int node) {
    return scores.asMargin(scores.score(node));
  }

  /** The squared hinge loss, but never quite 0, or all confident answers would tie. */
  private static float cost(float margin) {
    float shortfall =
        margin < 0.5f ? 1 - (margin > LOWEST_MARGIN ? margin : LOWEST_MARGIN) : 0.25f / margin;
    return shortfall * shortfall;
  }
}
