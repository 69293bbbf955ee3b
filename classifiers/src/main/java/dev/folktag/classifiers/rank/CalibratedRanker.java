package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.input.Coverage;
import dev.folktag.classifiers.math.Cheapest;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.internal.FeatureRow;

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
  private final Cheapest order = new Cheapest();

  public CalibratedRanker(FirstStage stage, Calibrator calibrator) {
    this.tree = stage.tree();
    this.calibrator = calibrator;
    shortlist = new Shortlist(stage);
    evidence = new Evidence(shortlist);
  }

  @Override
  public void rank(FeatureRow row, Coverage coverage, int[] given, Visitor visitor) {
    shortlist.load(row, given);
    float[] values = calibrator.logOdds(evidence.gather(row, coverage), shortlist.size());
    double familiarity = calibrator.familiarity().factor(coverage);
    order.clear();
    // Log odds rank as well as probabilities, so those are worked out only for the tags visited.
    for (int place = 0; place < values.length; place++) {
      float value = values[place];
      if (given.length > 0) {
        double chance = familiarity * calibrator.probability(value);
        double odds = chance * evidence.oddsFactor(place, given);
        value = (float) (odds / (odds + 1 - chance));
      }
      order.add(place, -value);
    }
    double last = 1;
    for (int i = 0; i < order.size(); i++) {
      order.sort(i + 1);
      float value = -order.cost(i);
      last = Math.min(last, given.length > 0 ? value : familiarity * calibrator.probability(value));
      if (!visitor.visit(shortlist.tag(order.item(i)), last)) {
        return;
      }
    }
    rankTheRest(last, visitor);
  }

  private void rankTheRest(double ceiling, Visitor visitor) {
    Cheapest leaves = shortlist.searches[0].leaves(Integer.MAX_VALUE, Integer.MAX_VALUE);
    float firstCost = -1;
    for (int i = 0; i < leaves.size(); i++) {
      leaves.sort(i + 1);
      int tag = tree.tagOf(leaves.item(i));
      if (!shortlist.contains(tag)) {
        firstCost = firstCost < 0 ? leaves.cost(i) : firstCost;
        if (!visitor.visit(tag, ceiling * StrictMath.exp(DECAY * (firstCost - leaves.cost(i))))) {
          return;
        }
      }
    }
  }
}
