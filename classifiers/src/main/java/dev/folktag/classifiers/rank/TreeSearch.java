package dev.folktag.classifiers.rank;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.classifiers.tree.TagTree;
import it.unimi.dsi.fastutil.longs.LongComparators;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;

/**
 * Finds the leaves with the cheapest paths, best first. A node costs the SVM's loss for a yes, so
 * cost only grows on the way down and a dear branch need not be opened. For one thread.
 */
final class TreeSearch {
  private static final int NODE_BITS = 20;
  private static final int NODE_MASK = (1 << NODE_BITS) - 1;

  /** Costs are whole multiples of 1 over this, so that a path sums alike in either direction. */
  private static final float ONE = 1 << 16;

  private static final float LOWEST_MARGIN = -9;

  private final NodeScores scores;
  private final TagTree tree;

  // Both hold a path's cost above its node, so that they sort by cost.
  private final LongHeapPriorityQueue frontier = new LongHeapPriorityQueue();
  private final LongHeapPriorityQueue best =
      new LongHeapPriorityQueue(LongComparators.OPPOSITE_COMPARATOR);

  TreeSearch(NodeScores scores) {
    this.scores = scores;
    this.tree = scores.tree();
  }

  /** Returns up to {@code count} leaves, after opening at most {@code beam} groups of leaves. */
  int[] cheapest(int count, int beam) {
    frontier.clear();
    frontier.enqueue(ROOT);
    long bound = Long.MAX_VALUE;
    for (int opened = 0; !frontier.isEmpty() && frontier.firstLong() < bound; ) {
      long entry = frontier.dequeueLong();
      int parent = (int) entry & NODE_MASK;
      long above = entry >>> NODE_BITS;
      boolean onlyLeaves = true;
      for (int node = tree.firstChild(parent), end = tree.endChild(parent); node < end; node++) {
        long child = (above + cost(scores.margin(node))) << NODE_BITS | node;
        if (!tree.isLeaf(node)) {
          onlyLeaves = false;
          frontier.enqueue(child);
        } else if (child < bound) {
          bound = keep(child, count);
        }
      }
      if (onlyLeaves && ++opened == beam) {
        break;
      }
    }
    int[] leaves = new int[best.size()];
    for (int i = leaves.length - 1; i >= 0; i--) {
      leaves[i] = (int) best.dequeueLong() & NODE_MASK;
    }
    return leaves;
  }

  /** Keeps a leaf among the best, and returns what another must now beat. */
  private long keep(long leaf, int count) {
    if (best.size() == count) {
      best.dequeueLong();
    }
    best.enqueue(leaf);
    return best.size() == count ? best.firstLong() : Long.MAX_VALUE;
  }

  /** Returns the cost of the path from the root to a node. */
  float pathCost(int node) {
    long cost = 0;
    for (int at = node; at != ROOT; at = tree.parent(at)) {
      cost += cost(scores.margin(at));
    }
    return cost / ONE;
  }

  /** The loss is bent so that it keeps falling, or all confident answers would tie. */
  private static int cost(float margin) {
    float shortfall = margin < 0.5f ? 1 - Math.max(margin, LOWEST_MARGIN) : 0.25f / margin;
    return (int) (shortfall * shortfall * ONE);
  }
}
