package dev.folktag.core.folksonomy;

import dev.folktag.core.Corpus;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.core.names.TagNames;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Which tags come with others, for browsing (Ohkura et al. 2006, section 6). It is immutable. */
public final class RelatedTags {
  private final Vocabulary keys = new Vocabulary();
  private final List<String> names;
  private final SparseMatrix tagsByDocument;
  private final SparseMatrix documentsByTag;

  private RelatedTags(Corpus corpus) {
    Spellings spellings = new Spellings();
    SparseMatrix.Builder rows = new SparseMatrix.Builder();
    corpus.forEach(
        document -> {
          document.tags().stream()
              .map(spellings::find)
              .peek(spellings::count)
              .mapToInt(spelling -> spelling.tag)
              .distinct()
              .forEach(tag -> rows.add(tag, 1));
          rows.endRow();
        });
    names = spellings.names();
    names.forEach(name -> keys.add(TagNames.key(name)));
    tagsByDocument = rows.build(names.size());
    documentsByTag = tagsByDocument.transpose();
  }

  /** Indexes a corpus's tags, in one pass. */
  public static RelatedTags of(Corpus corpus) {
    return new RelatedTags(corpus);
  }

  /**
   * Returns up to {@code count} other tags of the documents that have all of these, commonest
   * first. With none given, they are the commonest tags of the corpus.
   */
  public List<TagFrequency> to(Collection<String> tags, int count) {
    int[] given = tags.stream().mapToInt(name -> keys.find(TagNames.key(name))).toArray();
    if (Arrays.stream(given).anyMatch(tag -> tag == Vocabulary.UNKNOWN)) {
      return List.of();
    }
    Int2IntOpenHashMap shared = new Int2IntOpenHashMap();
    withTheRarest(given).forEach(row -> countIfItHasAll(row, given, shared));
    Arrays.stream(given).forEach(shared::remove);
    int[] counts = shared.values().toIntArray();
    Arrays.sort(counts);
    // Only those that can be among the first have their names compared.
    int least = count > 0 && count < counts.length ? counts[counts.length - count] : 0;
    return shared.int2IntEntrySet().stream()
        .filter(entry -> entry.getIntValue() >= least)
        .map(entry -> new TagFrequency(names.get(entry.getIntKey()), entry.getIntValue()))
        .sorted(
            Comparator.comparingInt(TagFrequency::documents)
                .reversed()
                .thenComparing(TagFrequency::tag))
        .limit(count)
        .toList();
  }

  private void countIfItHasAll(int row, int[] tags, Int2IntOpenHashMap counts) {
    for (int tag : tags) {
      if (!tagsByDocument.contains(row, tag)) {
        return;
      }
    }
    for (int i = tagsByDocument.start(row); i < tagsByDocument.end(row); i++) {
      counts.addTo(tagsByDocument.columns()[i], 1);
    }
  }

  private IntStream withTheRarest(int[] tags) {
    return Arrays.stream(tags)
        .boxed()
        .min(Comparator.comparingInt(tag -> documentsByTag.end(tag) - documentsByTag.start(tag)))
        .map(tag -> entries(documentsByTag, tag))
        .orElseGet(() -> IntStream.range(0, tagsByDocument.rowCount()));
  }

  private static IntStream entries(SparseMatrix matrix, int row) {
    return Arrays.stream(matrix.columns(), matrix.start(row), matrix.end(row));
  }
}
