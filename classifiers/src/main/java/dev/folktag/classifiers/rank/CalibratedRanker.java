package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.input.Coverage;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.features.FeatureRow;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Ranks the tags of one document after another: the shortlist by probability, and after it all the
 * other tags in the first tree's order. For one thread.
 */
public final class CalibratedRanker implements Ranker {
  /** How fast log probability falls with a path's cost, past the shortlist. */
  private static final double DECAY = 1.5;

  private final TagTree tree;
  private final Calibrator calibrator;
  private final Shortlist shortlist;
  private final Evidence evidence;

  public CalibratedRanker(FirstStage stage, Calibrator calibrator) {
    this.tree = stage.tree();
    this.calibrator = calibrator;
    shortlist = new Shortlist(stage);
    evidence = new Evidence(shortlist);
  }

  @Override
  public void rank(FeatureRow row, Coverage coverage, int[] given, Visitor visitor) {
    shortlist.load(row, given);
    double[] probabilities =
        calibrator.probabilities(evidence.gather(row, coverage), shortlist.size(), coverage);
    for (int place = 0; given.length > 0 && place < probabilities.length; place++) {
      double odds = probabilities[place] * evidence.oddsFactor(place, given);
      probabilities[place] = odds / (odds + 1 - probabilities[place]);
    }
    int[] order = Ints.range(probabilities.length);
    IntArrays.mergeSort(order, (a, b) -> Double.compare(probabilities[b], probabilities[a]));
    double last = 1;
    for (int place : order) {
      last = probabilities[place];
      if (!visitor.visit(shortlist.tag(place), last)) {
        return;
      }
    }
    rankTheRest(last, visitor);
  }

  private void rankTheRest(double ceiling, Visitor visitor) {
    TreeSearch search = shortlist.searches.get(0);
    float firstCost = -1;
    int tags = tree.tags().size();
    for (int seen = 0; seen < tags; ) {
      int[] leaves =
          search.cheapest(
              Math.min(tags, 4 * Math.max(seen, shortlist.size() + 1)), Integer.MAX_VALUE);
      for (; seen < leaves.length; seen++) {
        int tag = tree.tagOf(leaves[seen]);
        if (!shortlist.contains(tag)) {
          float cost = search.pathCost(leaves[seen]);
          firstCost = firstCost < 0 ? cost : firstCost;
          if (!visitor.visit(tag, ceiling * StrictMath.exp(DECAY * (firstCost - cost)))) {
            return;
          }
        }
      }
    }
  }
}
