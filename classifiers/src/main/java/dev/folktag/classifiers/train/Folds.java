package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.core.internal.Seeds;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says which fold a document is held out in, from that document alone.
 *
 * @param share the share of the documents in each random fold
 * @param bySource whether whole sites or authors go together
 * @param large the sources that are too large for that, whose documents go by id
 * @param laterThan documents first seen after this date are also in the first fold, so that its
 *     draft is tested on newer documents than it learned from
 */
public record Folds(
    double share, int count, boolean bySource, Set<Long> large, long laterThan, long seed)
    implements Serializable {
  /** The {@code laterThan} of folds that take no notice of dates. */
  static final long NEVER = Long.MAX_VALUE;

  /** Returns the rows in each fold, ascending. A fold may be empty. */
  public List<int[]> split(List<DocumentFacts> facts) {
    List<IntArrayList> folds = Stream.generate(IntArrayList::new).limit(count).toList();
    int skipped = laterThan != NEVER && count > 1 ? 1 : 0;
    for (int row = 0; row < facts.size(); row++) {
      DocumentFacts document = facts.get(row);
      double position = Seeds.fraction(Seeds.derive(seed, groupOf(document))) / share;
      int fold = position < count - skipped ? skipped + (int) position : -1;
      if (fold >= 0) {
        folds.get(fold).add(row);
      }
      if (fold != 0 && document.firstSeen() > laterThan) {
        folds.get(0).add(row);
      }
    }
    return folds.stream().map(IntArrayList::toIntArray).toList();
  }

  /** Returns what the documents that go together have in common. */
  private long groupOf(DocumentFacts document) {
    return bySource && !large.contains(document.source()) ? document.source() : document.id();
  }

  /** Returns the rows in each of the folds with these numbers. */
  public List<int[]> split(List<DocumentFacts> facts, int[] numbers) {
    return IntStream.of(numbers).mapToObj(split(facts)::get).toList();
  }
}
