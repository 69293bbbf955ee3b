package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.input.RowFacts;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.List;

/**
 * Chooses the documents that drafts do not see. The choice is by a hash, so a document stays where
 * it is as the corpus grows. Whole sites or authors go together where there are many, or the drafts
 * would look better than they are on a stranger's text.
 *
 * @param wanted how many documents are enough to learn probabilities from
 * @param fewest how many to reach with further folds, where one fold has too few
 */
public record HoldOut(int wanted, int fewest) {
  private static final double LARGEST_SHARE = 0.2;
  private static final double SMALLEST_SHARE = 0.02;
  private static final int MOST_FOLDS = 5;

  /** Returns the rows of each fold, ascending. No fold is empty or the whole corpus. */
  public List<int[]> folds(RowFacts facts, long seed) {
    int rows = facts.ids().length;
    return choose(facts, rows, rows, seed).split(facts).stream()
        .filter(fold -> Folds.isUsable(fold, rows))
        .toList();
  }

  /** Chooses folds, of about {@code most} documents at most in all, from an even sample of them. */
  public Folds choose(RowFacts sample, int documents, int most, long seed) {
    double share = Math.min(LARGEST_SHARE, Math.max(SMALLEST_SHARE, (double) wanted / documents));
    int count = (int) Math.min(MOST_FOLDS, Math.ceil(fewest / (share * documents)));
    share = Math.min(share, (double) most / documents / Math.max(1, count));
    Folds bySource = new Folds(share, count, true, seed);
    return areEven(bySource.split(sample), sample.sources(), share * sample.ids().length)
        ? bySource
        : new Folds(share, count, false, seed);
  }

  /** Whether each fold has about its share, from enough sources to speak for the rest. */
  private static boolean areEven(List<int[]> folds, long[] sources, double expected) {
    for (int[] fold : folds) {
      LongOpenHashSet distinct = new LongOpenHashSet();
      for (int row : fold) {
        distinct.add(sources[row]);
      }
      if (fold.length < expected / 1.5 || fold.length > expected * 1.5 || distinct.size() < 20) {
        return false;
      }
    }
    return true;
  }
}
