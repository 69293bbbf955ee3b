package dev.folktag.classifiers.input;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.Document;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.NearCopies;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.internal.Sketch;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What training remembers of each document besides its features and tags. Near copies all have the
 * id and source of the oldest of them, and so are held out together.
 *
 * @param ids a hash of its id
 * @param sources a hash of its site, else of its author, else the same as its id
 * @param words how many words it has, known or not
 * @param weights its own weight
 * @param recency its date in seconds; without one, its place in the corpus above {@link #UNDATED}
 * @param firstSeen the recency of the oldest of its near copies
 * @param repeats the most of its near copies, itself included, that have the same tags as each
 *     other
 */
public record RowFacts(
    long[] ids,
    long[] sources,
    int[] words,
    double[] weights,
    long[] recency,
    long[] firstSeen,
    int[] repeats) {
  /** Those of no documents. */
  public static final RowFacts NONE = new Builder().build(SparseMatrix.indicator(0), Workers.of(1));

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

  /** Returns whether a recency is a date. */
  public static boolean isDate(long recency) {
    return recency > UNDATED + Integer.MAX_VALUE;
  }

  /** Returns a hash of a group of near copies and a range of tags, in whatever order those are. */
  public static long repeatKey(long group, int[] tags, int from, int to) {
    long key = 0;
    for (int i = from; i < to; i++) {
      key += Seeds.derive(group, tags[i]);
    }
    return Seeds.derive(group, key);
  }

  /** Returns the share of the documents that is left if repeats count once. */
  public double distinctShare() {
    return Arrays.stream(repeats).mapToDouble(times -> 1.0 / times).average().orElse(1);
  }

  /** Returns a number for each row, not negative, that a document keeps in any corpus. */
  public int[] keys() {
    return Arrays.stream(ids).mapToInt(RowFacts::keyOf).toArray();
  }

  /** Returns the rows in the order of their keys, and copies from the oldest on. */
  int[] byKey() {
    int[] keys = keys();
    long[] entries = new long[keys.length];
    Arrays.setAll(entries, row -> (long) keys[row] << 32 | row);
    Arrays.sort(entries);
    int[] rows = Arrays.stream(entries).mapToInt(entry -> (int) entry).toArray();
    // Nearly sorted already: only copies share a key.
    IntArrays.mergeSort(
        rows,
        (a, b) -> keys[a] != keys[b] ? keys[a] - keys[b] : Long.compare(recency[a], recency[b]));
    return rows;
  }

  RowFacts select(int[] rows) {
    return new RowFacts(
        Ints.gather(ids, rows),
        Ints.gather(sources, rows),
        Ints.gather(words, rows),
        Arrays.stream(rows).mapToDouble(row -> weights[row]).toArray(),
        Ints.gather(recency, rows),
        Ints.gather(firstSeen, rows),
        Ints.gather(repeats, rows));
  }

  /** Returns the {@link RowWeights} under which these rows stand for so many documents. */
  public float[] weights(@Nullable Duration halfLife, double documents) {
    return RowWeights.fit(this, halfLife, documents).of(this);
  }

  static final class Builder {
    private final LongArrayList ids = new LongArrayList();
    private final LongArrayList sources = new LongArrayList();
    private final IntArrayList words = new IntArrayList();
    private final DoubleArrayList weights = new DoubleArrayList();
    private final LongArrayList recency = new LongArrayList();
    private final List<Sketch> sketches = new ArrayList<>();

    void add(Document document, int wordCount, Sketch sketch) {
      long id = idOf(document);
      ids.add(id);
      sources.add(sourceOf(document, id));
      words.add(wordCount);
      weights.add(document.weight());
      recency.add(recencyOf(document, recency.size()));
      sketches.add(sketch);
    }

    int size() {
      return ids.size();
    }

    RowFacts build(SparseMatrix labels, Workers workers) {
      long[] hashes = ids.toLongArray();
      if (areAlike(hashes)) {
        Arrays.setAll(hashes, row -> Seeds.derive(0, row));
      }
      int[] groups = NearCopies.firsts(sketches, workers);
      int[] oldest = oldestOfEach(groups);
      return new RowFacts(
          Ints.gather(hashes, oldest),
          Ints.gather(sources.toLongArray(), oldest),
          words.toIntArray(),
          weights.toDoubleArray(),
          recency.toLongArray(),
          Ints.gather(recency.toLongArray(), oldest),
          repeats(groups, labels));
    }

    private int[] oldestOfEach(int[] groups) {
      int[] oldest = Ints.range(groups.length);
      for (int row = 0; row < groups.length; row++) {
        if (recency.getLong(row) < recency.getLong(oldest[groups[row]])) {
          oldest[groups[row]] = row;
        }
      }
      return Ints.gather(oldest, groups);
    }

    private static int[] repeats(int[] groups, SparseMatrix labels) {
      int[] most = new int[groups.length];
      Long2IntOpenHashMap counts = new Long2IntOpenHashMap(groups.length);
      for (int row = 0; row < groups.length; row++) {
        long key = repeatKey(groups[row], labels.columns(), labels.start(row), labels.end(row));
        most[groups[row]] = Math.max(most[groups[row]], counts.addTo(key, 1) + 1);
      }
      return Ints.gather(most, groups);
    }
  }
}
