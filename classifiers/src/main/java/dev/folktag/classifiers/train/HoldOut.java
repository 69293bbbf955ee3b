package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.DocumentFacts;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Chooses the documents that drafts do not see. The choice is by a hash, so a document stays where
 * it is as the corpus grows. Whole sites or authors go together where there are many, or the drafts
 * would look better than they are on a stranger's text. The newest documents, if there are dates,
 * make a fold of their own, or a part of the only one.
 *
 * @param wanted how many documents are enough to learn probabilities from
 * @param fewest how many to reach with further folds, where one fold has too few
 */
record HoldOut(int wanted, int fewest) {
  private static final double LARGEST_SHARE = 0.2;
  private static final double SMALLEST_SHARE = 0.02;
  private static final int MOST_FOLDS = 5;
  private static final int FEWEST_LATER = 20;

  /** Chooses folds, of about {@code most} documents at most in all, from an even sample of them. */
  Folds choose(List<DocumentFacts> sample, int documents, int most, long seed) {

    // Repeats show nothing new, though a few are not worth a further fold.
    double once = sample.stream().mapToDouble(facts -> 1.0 / facts.repeats()).average().orElse(1);
    double distinct = documents * Math.min(1, 1.25 * once);
    double share = Math.min(LARGEST_SHARE, Math.max(SMALLEST_SHARE, wanted / distinct));
    int count = (int) Math.min(MOST_FOLDS, Math.ceil(fewest / (share * distinct)));
    share = Math.min(share, (double) most / documents / Math.max(1, count));
    Set<Long> large = largeSources(sample, share * sample.size() / 4);
    Folds trial = new Folds(share, count, true, large, Folds.NEVER, seed);
    boolean bySource = areEven(trial.split(sample), sample, share * sample.size());
    long laterThan = count == 0 ? Folds.NEVER : laterThan(sample, share);
    if (laterThan != Folds.NEVER) {
      share = count == 1 ? share / 2 : share / (1 - share);
    }
    return new Folds(share, count, bySource, large, laterThan, seed);
  }

  /** One of these would fill much of a fold, and take its whole subject away from the draft. */
  private static Set<Long> largeSources(List<DocumentFacts> sample, double documents) {
    Long2IntOpenHashMap sizes = new Long2IntOpenHashMap();
    Set<Long> large = new HashSet<>();
    for (DocumentFacts facts : sample) {
      if (sizes.addTo(facts.source(), 1) >= documents) {
        large.add(facts.source());
      }
    }
    return large;
  }

  /** Returns the date after which at most a share of the documents came, if a fair number did. */
  private static long laterThan(List<DocumentFacts> sample, double share) {
    long[] dates = DocumentFacts.dates(sample.stream().mapToLong(DocumentFacts::firstSeen));
    int later = (int) (share * Math.min(sample.size(), 2 * dates.length));
    long date = later == 0 ? Folds.NEVER : dates[dates.length - 1 - later];
    return later >= FEWEST_LATER && dates[dates.length - FEWEST_LATER] > date ? date : Folds.NEVER;
  }

  /** Whether each fold has about its share, from enough sources to speak for the rest. */
  private static boolean areEven(List<int[]> folds, List<DocumentFacts> sample, double expected) {
    for (int[] fold : folds) {
      long sources =
          IntStream.of(fold).mapToLong(row -> sample.get(row).source()).distinct().count();
      if (fold.length < expected / 1.5 || fold.length > expected * 1.5 || sources < 20) {
        return false;
      }
    }
    return true;
  }
}
