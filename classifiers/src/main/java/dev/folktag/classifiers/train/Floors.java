package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.ReadyVectors;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The fewest documents that a feature must be in to be kept. It rises with the corpus. */
public final class Floors {
  /** In a smaller corpus, even a word of one document is worth keeping. */
  private static final int DOCUMENTS_FOR_A_FLOOR = 5000;

  /** Each costs a model some 60 bytes, and each training thread twice that. */
  private static final int MOST_FEATURES = 1 << 21;

  /** With more distinct features than this, the rarer half of those met so far is forgotten. */
  public static final int MOST_COUNTED = 1 << 23;

  private Floors() {}

  static int automatic(CountedCorpus.Census census) {
    return census.extractor() instanceof ReadyVectors
        ? 1
        : Math.max(
            census.documents() < DOCUMENTS_FOR_A_FLOOR ? 1 : 2,
            leaving(MOST_FEATURES, census.histogram()));
  }

  /** Returns, for each number of documents, how many features are in that many. */
  public static SortedMap<Integer, Long> histogram(int[] frequencies) {
    Int2LongOpenHashMap counts = new Int2LongOpenHashMap();
    for (int frequency : frequencies) {
      counts.addTo(frequency, 1);
    }
    return new TreeMap<>(counts);
  }

  /** Returns the lowest floor that at most so many features reach. */
  public static int leaving(int features, SortedMap<Integer, Long> histogram) {
    long left = histogram.values().stream().mapToLong(Long::longValue).sum();
    int floor = 1;
    for (Map.Entry<Integer, Long> entry : histogram.entrySet()) {
      if (left > features) {
        floor = entry.getKey() + 1;
        left -= entry.getValue();
      }
    }
    return floor;
  }
}
