package dev.folktag.classifiers.model;

import dev.folktag.classifiers.features.Coverage;
import java.util.List;

/**
 * Lowers the probabilities of text that is unlike the training corpus, which shows in words that
 * are rare there or unknown. Held-out documents cannot teach this, since they are all like it; they
 * only show how much surprise is normal.
 *
 * @param usual the mean surprise of a word
 * @param most the mean that few held-out documents pass
 */
public record Familiarity(double usual, double most) {
  /** That of a model which finds nothing unfamiliar. */
  public static final Familiarity NONE = new Familiarity(0, Double.MAX_VALUE);

  private static final double NORMAL_DOCUMENTS = 0.99;

  private static final int FEWEST_DOCUMENTS = 30;

  public static Familiarity of(List<Coverage> heldOut, Constant.Values constants) {
    if (heldOut.size() < FEWEST_DOCUMENTS) {
      return NONE;
    }
    double usual = 0;
    for (Coverage coverage : heldOut) {
      usual += (double) coverage.surprise() / coverage.total() / heldOut.size();
    }
    Familiarity plain = new Familiarity(usual, 0);
    double[] means =
        heldOut.stream()
            .mapToDouble(coverage -> plain.surprise(coverage, constants))
            .sorted()
            .toArray();
    return new Familiarity(usual, means[(int) (NORMAL_DOCUMENTS * means.length)]);
  }

  /** Returns what a document's probabilities are multiplied by: 1, or less if it is foreign. */
  public double factor(Coverage coverage, Constant.Values constants) {
    double fall =
        Math.max(
            constants.get(Constant.NARROWEST_FALL), constants.get(Constant.FALL) * (most - usual));
    double excess = (surprise(coverage, constants) - most) / fall;
    // Words that are rare but known are a rare topic of the corpus, not a foreign one.
    excess *= Math.min(1, (1 - coverage.share()) / constants.get(Constant.FOREIGN_SHARE));
    // The floor keeps the ranking from collapsing into ties.
    return excess > 0 ? Math.max(1e-3, StrictMath.exp(-excess * excess)) : 1;
  }

  private double surprise(Coverage coverage, Constant.Values constants) {
    double imagined = constants.get(Constant.PSEUDO_WORDS);
    return (coverage.surprise() + imagined * usual) / (coverage.total() + imagined);
  }
}
