package dev.folktag.classifiers.input;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.Document;
import dev.folktag.core.support.Seeds;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What training remembers of each document besides its features and tags.
 *
 * @param ids a hash of its id
 * @param sources a hash of its site, else of its author, else the same as its id
 * @param words how many words it has, known or not
 * @param weights its own weight
 * @param recency its date in seconds; without one, its place in the corpus above {@link #UNDATED}
 */
public record RowFacts(long[] ids, long[] sources, int[] words, double[] weights, long[] recency) {
  /** Those of no documents. */
  public static final RowFacts NONE = new Builder().build();

  /** Long before any date. */
  private static final long UNDATED = Long.MIN_VALUE / 2;

  /** Returns a hash of a document's id, or of its content if it has no id. */
  public static long idOf(Document document) {
    String name = document.id();
    if (name.isEmpty()) {
      name =
          document.title() + document.text() + document.vector().map(Object::toString).orElse("");
    }
    return Seeds.derive(0, name);
  }

  /** Returns a hash of a document's site, else of its author, else the hash of its id. */
  public static long sourceOf(Document document, long id) {
    String source = document.site().isEmpty() ? document.author() : document.site();
    return source.isEmpty() ? id : Seeds.derive(1, source);
  }

  /** Returns a document's recency, given a place that is not negative. */
  public static long recencyOf(Document document, int place) {
    return document.date().map(Instant::getEpochSecond).orElse(UNDATED + place);
  }

  /** Returns the key that goes with the hash of an id. */
  public static int keyOf(long id) {
    return (int) (id >>> 33);
  }

  /** Returns whether ids are nearly all alike, which would put every document in one fold. */
  public static boolean areAlike(long[] ids) {
    return new LongOpenHashSet(ids).size() < ids.length / 10;
  }

  boolean isDated(int row) {
    return recency[row] > UNDATED + Integer.MAX_VALUE;
  }

  /** Returns a number for each row, not negative, that a document keeps in any corpus. */
  public int[] keys() {
    return Arrays.stream(ids).mapToInt(RowFacts::keyOf).toArray();
  }

  /** Returns the rows in the order of their keys. */
  int[] byKey() {
    int[] keys = keys();
    long[] entries = new long[keys.length];
    Arrays.setAll(entries, row -> (long) keys[row] << 32 | row);
    Arrays.sort(entries);
    return Arrays.stream(entries).mapToInt(entry -> (int) entry).toArray();
  }

  RowFacts select(int[] rows) {
    return new RowFacts(
        Ints.gather(ids, rows),
        Ints.gather(sources, rows),
        Ints.gather(words, rows),
        Arrays.stream(rows).mapToDouble(row -> weights[row]).toArray(),
        Ints.gather(recency, rows));
  }

  /** Returns the weights, halved for each half-life before the newest date, and scaled to a sum. */
  public float[] weights(@Nullable Duration halfLife, double sum) {
    long newest = Arrays.stream(recency).max().orElse(UNDATED);
    return RowWeights.fit(this, halfLife, newest, sum).of(this);
  }

  static final class Builder {
    private final LongArrayList ids = new LongArrayList();
    private final LongArrayList sources = new LongArrayList();
    private final IntArrayList words = new IntArrayList();
    private final DoubleArrayList weights = new DoubleArrayList();
    private final LongArrayList recency = new LongArrayList();

    void add(Document document, int wordCount) {
      long id = idOf(document);
      ids.add(id);
      sources.add(sourceOf(document, id));
      words.add(wordCount);
      weights.add(document.weight());
      recency.add(recencyOf(document, recency.size()));
    }

    int size() {
      return ids.size();
    }

    RowFacts build() {
      long[] hashes = ids.toLongArray();
      if (areAlike(hashes)) {
        Arrays.setAll(hashes, row -> Seeds.derive(0, row));
      }
      return new RowFacts(
          hashes,
          sources.toLongArray(),
          words.toIntArray(),
          weights.toDoubleArray(),
          recency.toLongArray());
    }
  }
}
