package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.input.Coverage;
import java.util.List;

/**
 * Lowers the probabilities of text that is unlike the training corpus. Held-out documents cannot
 * teach this, since they are all like it; they only show how many unknown words are normal.
 *
 * @param usual the mean share of unknown words
 * @param most the share that few held-out documents pass
 */
public record Familiarity(double usual, double most) {
  /** Keeps one odd word in a short title from counting for much. */
  private static final double PSEUDO_WORDS = 8;

  private static final double NORMAL_DOCUMENTS = 0.97;
  private static final int FEWEST_DOCUMENTS = 30;
  private static final double NARROWEST_FALL = 0.06;

  public static Familiarity of(List<Coverage> heldOut) {
    if (heldOut.size() < FEWEST_DOCUMENTS) {
      return new Familiarity(0.5, 0.75);
    }
    double usual = 0;
    for (Coverage coverage : heldOut) {
      usual += (1 - coverage.share()) / heldOut.size();
    }
    double[] shares =
        heldOut.stream().mapToDouble(new Familiarity(usual, 1)::unknownShare).sorted().toArray();
    return new Familiarity(usual, shares[(int) (NORMAL_DOCUMENTS * shares.length)]);
  }

  /** Returns what a document's probabilities are multiplied by: 1, or less if it is foreign. */
  public double factor(Coverage coverage) {
    double excess = (unknownShare(coverage) - most) / Math.max(NARROWEST_FALL, most - usual);
    // The floor keeps the ranking from collapsing into ties.
    return excess > 0 ? Math.max(1e-3, StrictMath.exp(-excess * excess)) : 1;
  }

  private double unknownShare(Coverage coverage) {
    return (coverage.total() - coverage.known() + PSEUDO_WORDS * usual)
        / (coverage.total() + PSEUDO_WORDS);
  }
}
