package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.core.internal.Seeds;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says which fold a document is held out in, from that document alone.
 *
 * @param share the share of the documents in each random fold
 * @param bySource whether whole sites or authors go together
 * @param laterThan documents first seen after this date are also in the first fold, whose draft so
 *     meets them as a model meets the future
 */
public record Folds(double share, int count, boolean bySource, long laterThan, long seed)
    implements Serializable {
  /** The date after which nothing is. */
  public static final long NEVER = Long.MAX_VALUE;

  /** Returns the rows in each fold, ascending. A fold may be empty. */
  public List<int[]> split(RowFacts facts) {
    long[] keys = bySource ? facts.sources() : facts.ids();
    List<IntArrayList> folds = Stream.generate(IntArrayList::new).limit(count).toList();
    int skipped = laterThan != NEVER && count > 1 ? 1 : 0;
    for (int row = 0; row < keys.length; row++) {
      double position = Seeds.fraction(Seeds.derive(seed, keys[row])) / share;
      int fold = position < count - skipped ? skipped + (int) position : -1;
      if (fold >= 0) {
        folds.get(fold).add(row);
      }
      if (fold != 0 && facts.firstSeen()[row] > laterThan) {
        folds.get(0).add(row);
      }
    }
    return folds.stream().map(IntArrayList::toIntArray).toList();
  }

  /** Returns whether a fold leaves some of the documents to examine, and some to learn from. */
  public static boolean isUsable(int[] fold, int documents) {
    return fold.length > 0 && fold.length < documents;
  }
}
