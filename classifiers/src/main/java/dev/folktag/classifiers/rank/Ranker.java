package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.tree.NodeScores;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.ScoredTag;
import java.util.ArrayList;
import java.util.List;

/** Ranks the tags of the document that a {@link NodeScores} has loaded. For one thread. */
public final class Ranker {
  private final TagTree tree;
  private final TreeSearch search;

  public Ranker(NodeScores scores) {
    tree = scores.tree();
    search = new TreeSearch(scores);
  }

  /** Returns up to {@code count} tags with at least this probability, best first. */
  public List<ScoredTag> rank(int count, double floor) {
    List<ScoredTag> ranked = new ArrayList<>();
    for (int asked = Math.min(count, 16);
        ranked.size() < asked;
        asked = (int) Math.min(count, 4L * asked)) {
      int[] leaves = search.cheapest(asked, Integer.MAX_VALUE);
      for (int i = ranked.size(); i < leaves.length; i++) {
        double probability = probability(search.pathCost(leaves[i]));
        if (probability < floor) {
          return ranked;
        }
        ranked.add(new ScoredTag(tree.name(leaves[i]), probability));
      }
      if (leaves.length < asked) {
        break;
      }
    }
    return ranked;
  }

  /** A fixed sigmoid of the margin that a single classifier would need for the same cost. */
  private static double probability(float cost) {
    return 1 / (1 + StrictMath.exp(4 * (Math.sqrt(cost) - 1)));
  }
}
