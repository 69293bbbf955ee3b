package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.core.support.Seeds;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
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
    double share = Math.min(LARGEST_SHARE, Math.max(SMALLEST_SHARE, (double) wanted / rows));
    int count = (int) Math.min(MOST_FOLDS, Math.ceil(fewest / (share * rows)));
    List<int[]> folds = split(facts.sources(), share, count, seed);
    if (!areEven(folds, facts.sources(), share * rows)) {
      folds = split(facts.ids(), share, count, seed);
    }
    return folds.stream().filter(fold -> fold.length > 0 && fold.length < rows).toList();
  }

  private static List<int[]> split(long[] keys, double share, int count, long seed) {
    List<IntArrayList> folds = new ArrayList<>();
    while (folds.size() < count) {
      folds.add(new IntArrayList());
    }
    for (int row = 0; row < keys.length; row++) {
      double position = Seeds.fraction(Seeds.derive(seed, keys[row])) / share;
      if (position < count) {
        folds.get((int) position).add(row);
      }
    }
    return folds.stream().map(IntArrayList::toIntArray).toList();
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
