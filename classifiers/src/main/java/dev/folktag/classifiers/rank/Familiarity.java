package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.input.Coverage;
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
  /** Keeps one odd word in a short title from counting for much. */
  private static final double PSEUDO_WORDS = 8;

  private static final double NORMAL_DOCUMENTS = 0.99;
  private static final double FOREIGN_SHARE = 0.15;
  private static final int FEWEST_DOCUMENTS = 30;

  /** The excess at which the factor is 1/e, as a share of the normal range and at the least. */
  private static final double FALL = 0.3;

  private static final double NARROWEST_FALL = 0.3;

  public static Familiarity of(List<Coverage> heldOut) {
    if (heldOut.size() < FEWEST_DOCUMENTS) {
      return new Familiarity(0, Double.MAX_VALUE);
    }
    double usual = 0;
    for (Coverage coverage : heldOut) {
      usual += (double) coverage.surprise() / coverage.total() / heldOut.size();
    }
    double[] means =
        heldOut.stream().mapToDouble(new Familiarity(usual, 0)::surprise).sorted().toArray();
    return new Familiarity(usual, means[(int) (NORMAL_DOCUMENTS * means.length)]);
  }

  /** Returns what a document's probabilities are multiplied by: 1, or less if it is foreign. */
  public double factor(Coverage coverage) {
    double excess = (surprise(coverage) - most) / Math.max(NARROWEST_FALL, FALL * (most - usual));
    // Words that are rare but known are a rare topic of the corpus, not a foreign one.
    excess *= Math.min(1, (1 - coverage.share()) / FOREIGN_SHARE);
    // The floor keeps the ranking from collapsing into ties.
    return excess > 0 ? Math.max(1e-3, StrictMath.exp(-excess * excess)) : 1;
  }

  private double surprise(Coverage coverage) {
    return (coverage.surprise() + PSEUDO_WORDS * usual) / (coverage.total() + PSEUDO_WORDS);
  }
}
