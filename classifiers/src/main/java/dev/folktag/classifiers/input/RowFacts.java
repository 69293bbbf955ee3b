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
  /** Long before any date. */
  private static final long UNDATED = Long.MIN_VALUE / 2;

  /** No document fades to nothing, which would leave a tag of only old ones unlearned. */
  private static final double LEAST_FADE = 0.01;

  /** Returns a hash of a document's id, or of its content if it has no id. */
  private static long hash(Document document) {
    String name = document.id();
    if (name.isEmpty()) {
      name =
          document.title() + document.text() + document.vector().map(Object::toString).orElse("");
    }
    return Seeds.derive(0, name);
  }

  /** Returns a number for each row, not negative, that a document keeps in any corpus. */
  public int[] keys() {
    return Arrays.stream(ids).mapToInt(id -> (int) (id >>> 33)).toArray();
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
    // Or one heavy document would take nearly all of the sum, and leave the rest unlearned.
    double[] faded = weights.clone();
    Arrays.sort(faded);
    double most = faded[faded.length / 2] * Math.max(10, Math.min(100, faded.length / 10));
    Arrays.setAll(faded, row -> Math.min(most, weights[row]));
    long newest = Arrays.stream(recency).max().orElse(UNDATED);
    double total = 0;
    for (int row = 0; row < faded.length; row++) {
      if (halfLife != null && recency[row] > UNDATED + Integer.MAX_VALUE) {
        faded[row] *=
            Math.max(
                LEAST_FADE,
                StrictMath.pow(0.5, (double) (newest - recency[row]) / halfLife.toSeconds()));
      }
      total += faded[row];
    }
    float[] scaled = new float[faded.length];
    for (int row = 0; row < faded.length; row++) {
      scaled[row] = (float) Math.max(1e-6, faded[row] * sum / total);
    }
    return scaled;
  }

  static final class Builder {
    private final LongArrayList ids = new LongArrayList();
    private final LongArrayList sources = new LongArrayList();
    private final IntArrayList words = new IntArrayList();
    private final DoubleArrayList weights = new DoubleArrayList();
    private final LongArrayList recency = new LongArrayList();

    void add(Document document, int wordCount) {
      String source = document.site().isEmpty() ? document.author() : document.site();
      long id = hash(document);
      ids.add(id);
      sources.add(source.isEmpty() ? id : Seeds.derive(1, source));
      words.add(wordCount);
      weights.add(document.weight());
      recency.add(
          (long) document.date().map(Instant::getEpochSecond).orElse(UNDATED + recency.size()));
    }

    int size() {
      return ids.size();
    }

    RowFacts build() {
      long[] hashes = ids.toLongArray();
      // Ids that are nearly all alike would put every document in one fold, so rows stand in.
      if (new LongOpenHashSet(hashes).size() < hashes.length / 10) {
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
