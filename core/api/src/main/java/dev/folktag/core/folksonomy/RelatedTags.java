package dev.folktag.core.folksonomy;

import dev.folktag.core.Corpus;
import dev.folktag.core.TagNames;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Vocabulary;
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
    int[] shared = new int[names.size()];
    withTheRarest(given)
        .filter(row -> Arrays.stream(given).allMatch(tag -> tagsByDocument.contains(row, tag)))
        .flatMap(row -> entries(tagsByDocument, row))
        .forEach(tag -> shared[tag]++);
    Arrays.stream(given).forEach(tag -> shared[tag] = 0);
    return IntStream.range(0, shared.length)
        .filter(tag -> shared[tag] > 0)
        .mapToObj(tag -> new TagFrequency(names.get(tag), shared[tag]))
        .sorted(
            Comparator.comparingInt(TagFrequency::documents)
                .reversed()
                .thenComparing(TagFrequency::tag))
        .limit(count)
        .toList();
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
