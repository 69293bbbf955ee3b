package dev.folktag.classifiers.rank;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.classifiers.input.Coverage;
import dev.folktag.classifiers.math.Cheapest;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.internal.FeatureRow;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.function.DoubleBinaryOperator;

/**
 * Ranks by the classifiers' own answers on the way to each tag. These only fall on the way down, so
 * a group that said no is never opened unless its tags are asked for.
 */
public final class PathRanker implements Ranker {
  private final NodeScores scores;
  private final TagTree tree;
  private final TagStatistics statistics;
  private final DoubleBinaryOperator combine;
  private final double[] probabilities;
  private final IntHeapPriorityQueue frontier = new IntHeapPriorityQueue(this::compare);

  /** Takes how a parent's probability and its child's answer make the child's probability. */
  public PathRanker(FirstStage stage, DoubleBinaryOperator combine) {
    LinearTree classifiers = stage.trees().get(0);
    statistics = stage.statistics();
    this.combine = combine;
    scores = new NodeScores(classifiers);
    tree = classifiers.tree();
    probabilities = new double[tree.size()];
    probabilities[ROOT] = 1;
  }

  @Override
  public void rank(FeatureRow row, Coverage coverage, int[] given, Visitor visitor) {
    scores.load(row);
    if (given.length == 0) {
      descend(visitor);
      return;
    }
    Cheapest order = new Cheapest();
    descend(
        (tag, chance) -> {
          double odds = chance * Math.sqrt(statistics.lift(tag, given));
          order.add(tag, (float) (-odds / (odds + 1 - chance)));
          return true;
        });
    order.sort(order.size());
    int place = 0;
    while (place < order.size() && visitor.visit(order.item(place), -order.cost(place))) {
      place++;
    }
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
