package dev.folktag.classifiers.features;

import dev.folktag.core.Document;
import dev.folktag.core.internal.Seeds;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.Serializable;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/**
 * What training remembers of a document besides its features and tags. Near copies take the id and
 * source of the oldest of them, and so are held out together.
 *
 * @param id a hash of its id, or of its content if it has none
 * @param source a hash of its site, else of its author, else the same as its id
 * @param tags a hash of its tags
 * @param words how many words it has, known or not
 * @param squares its {@link Extraction#squares}
 * @param recency its date in seconds; without one, its place in the corpus above {@link #UNDATED}
 * @param firstSeen the recency of the oldest of its near copies
 * @param repeats the most of its near copies, itself included, that have the same tags
 */
public record DocumentFacts(
    long id,
    long source,
    long tags,
    int words,
    float squares,
    double weight,
    long recency,
    long firstSeen,
    int repeats)
    implements Serializable {
  /** Rows keep this order in any corpus, so that a model changes little when others come or go. */
  public static final Comparator<DocumentFacts> ORDER =
      Comparator.comparingInt(DocumentFacts::key).thenComparingLong(DocumentFacts::recency);

  /** Long before any date. */
  private static final long UNDATED = Long.MIN_VALUE / 2;

  /** Takes a place in the corpus that is not negative, which stands in for a missing date. */
  public static DocumentFacts of(Document document, int words, float squares, int place) {
    String name = document.id();
    if (name.isEmpty()) {
      name =
          document.title() + document.text() + document.vector().map(Object::toString).orElse("");
    }
    long id = Seeds.derive(0, name);
    // Not its address's host, which many unrelated documents share, as on a code-hosting site.
    String site = document.site().isEmpty() ? document.author() : document.site();
    long tags = 0;
    for (String tag : document.tags()) {
      tags += Seeds.derive(0, tag);
    }
    long recency = document.date().map(Instant::getEpochSecond).orElse(UNDATED + place);
    long source = site.isEmpty() ? id : Seeds.derive(1, site);
    return new DocumentFacts(
        id, source, tags, words, squares, document.weight(), recency, recency, 1);
  }

  /** Gives each of a group of near copies the oldest one's id, source and first date. */
  public static List<DocumentFacts> asCopies(List<DocumentFacts> group) {
    DocumentFacts oldest =
        Collections.min(
            group, Comparator.comparingLong(DocumentFacts::recency).thenComparing(ORDER));
    Long2IntOpenHashMap byTags = new Long2IntOpenHashMap();
    group.forEach(copy -> byTags.addTo(copy.tags, 1));
    int repeats = Collections.max(byTags.values());
    return group.stream()
        .map(copy -> copy.with(oldest.id, oldest.source, oldest.recency, repeats))
        .toList();
  }

  /** Returns whether ids are nearly all alike, which would put every document in one fold. */
  public static boolean haveAlikeIds(List<DocumentFacts> all) {
    LongOpenHashSet ids = new LongOpenHashSet();
    for (int i = 0; i < all.size() && ids.size() < all.size() / 10; i++) {
      ids.add(all.get(i).id);
    }
    return ids.size() < all.size() / 10;
  }

  /** Returns the recencies that are real dates, ascending. */
  public static long[] dates(LongStream recencies) {
    return recencies.filter(DocumentFacts::isDate).sorted().toArray();
  }

  public static boolean isDate(long recency) {
    return recency > UNDATED + Integer.MAX_VALUE;
  }

  /** Returns a number, not negative, that the document keeps in any corpus. */
  public int key() {
    return (int) (id >>> 33);
  }

  public DocumentFacts withId(long other) {
    return with(other, source == id ? other : source, firstSeen, repeats);
  }

  private DocumentFacts with(long id, long source, long firstSeen, int repeats) {
    return new DocumentFacts(id, source, tags, words, squares, weight, recency, firstSeen, repeats);
  }
}
