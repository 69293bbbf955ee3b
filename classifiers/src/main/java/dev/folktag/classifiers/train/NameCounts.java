package dev.folktag.classifiers.train;

import dev.folktag.core.internal.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** How many documents have each of some names, and which of the names are words of running text. */
public final class NameCounts {
  private final Vocabulary names;
  private final BitSet words;
  private int[] counts;

  public NameCounts() {
    this(new Vocabulary(), new int[0], new BitSet());
  }

  public NameCounts(Vocabulary names, int[] counts, BitSet words) {
    this.names = names;
    this.counts = counts;
    this.words = words;
  }

  public Vocabulary names() {
    return names;
  }

  public BitSet words() {
    return words;
  }

  public int[] counts() {
    return Arrays.copyOf(counts, names.size());
  }

  /** Counts more documents for a name that is in {@link #names}. */
  public void count(int id, int documents) {
    counts = IntArrays.grow(counts, names.size());
    counts[id] += documents;
  }

  /** Adds the counts of those other names that pass a test, and returns the id here of each. */
  int[] add(NameCounts other, IntPredicate wanted) {
    int[] ids = names.merge(other.names, wanted);
    for (int id = 0; id < ids.length; id++) {
      if (ids[id] != Vocabulary.UNKNOWN) {
        count(ids[id], id < other.counts.length ? other.counts[id] : 0);
        if (other.words.get(id)) {
          words.set(ids[id]);
        }
      }
    }
    return ids;
  }
}
