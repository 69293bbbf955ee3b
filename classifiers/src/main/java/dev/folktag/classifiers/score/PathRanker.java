package dev.folktag.classifiers.score;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.classifiers.features.DocumentFeatures;
import dev.folktag.classifiers.math.CostOrder;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Network;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.classifiers.tree.TagTree;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.function.DoubleBinaryOperator;

/**
 * Ranks by the classifiers' own answers on the way to each tag. These only fall on the way down, so
 * a group that said no is never opened unless its tags are asked for.
 */
final class PathRanker implements Ranker {
  private final NodeScores scores;
  private final TagTree tree;
  private final Layer layer;
  private final DoubleBinaryOperator combine;
  private final double[] probabilities;
  private final IntHeapPriorityQueue frontier = new IntHeapPriorityQueue(this::compare);

  /** Takes how a parent's probability and its child's answer make the child's probability. */
  PathRanker(Layer layer, DoubleBinaryOperator combine) {
    LinearTree classifiers = layer.trees().get(0);
    this.layer = layer;
    this.combine = combine;
    scores = new NodeScores(classifiers);
    tree = classifiers.tree();
    probabilities = new double[tree.size()];
    probabilities[ROOT] = 1;
  }

  @Override
  public void rank(DocumentFeatures document, int[] given, Visitor visitor) {
    scores.load(document.row());
    if (given.length == 0) {
      descend(visitor);
      return;
    }
    CostOrder order = new CostOrder();
    descend(
        (tag, chance) -> {
          order.add(
              tag,
              -Ranker.inCompany(layer, tag, chance, given, layer.statistics().shareOfUses(tag)));
          return true;
        });
    visitor.visitAll(order);
  }

  private void descend(Visitor visitor) {
    frontier.clear();
    frontier.enqueue(ROOT);
    while (!frontier.isEmpty()) {
      int node = frontier.dequeueInt();
      if (tree.isLeaf(node) && !visitor.visit(tree.tagOf(node), probabilities[node])) {
        return;
      }
      for (int child = tree.firstChild(node); child < tree.endChild(node); child++) {
        probabilities[child] =
            combine.applyAsDouble(probabilities[node], Network.sigmoid(scores.score(child)));
        frontier.enqueue(child);
      }
    }
  }

  /** Ties, as under one doubtful parent or between sigmoids that reached 1, go by own score. */
  private int compare(int a, int b) {
    int order = Double.compare(probabilities[b], probabilities[a]);
    if (order == 0) {
      order = Float.compare(scores.score(b), scores.score(a));
    }
    return order != 0 ? order : Integer.compare(a, b);
  }
}
