package dev.folktag.weblog.browse;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.internal.Vocabulary;
import dev.folktag.core.names.TagNames;
import dev.folktag.weblog.store.Labels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Which articles have which tags, from their authors or the model. It is immutable and in memory,
 * where intersecting and counting two common tags takes milliseconds; SQL would take seconds.
 */
final class TagIndex {
  private final Vocabulary keys = new Vocabulary();
  private final List<String> names = new ArrayList<>();

  /** The model's tags have the numbers below this. */
  private final int learned;

  private final Set<Integer> excluded;
  private final long[] times;
  private final long[] ids;

  /** A row for each article, newest first. */
  private final SparseMatrix tagsByArticle;

  private final SparseMatrix articlesByTag;
  private final int[] sizes;

  /**
   * Indexes labels that come newest first. Excluded names can be asked for, but are not offered.
   */
  TagIndex(Consumer<Consumer<Labels>> source, List<String> modelTags, List<String> excludedNames) {
    modelTags.forEach(this::number);
    learned = names.size();
    Map<String, Integer> bySpelling = new HashMap<>();
    LongStream.Builder timeList = LongStream.builder();
    LongStream.Builder idList = LongStream.builder();
    SparseMatrix.Builder rows = new SparseMatrix.Builder();
    source.accept(
        labels -> {
          timeList.add(labels.time().toEpochMilli());
          idList.add(labels.id());
          Stream.concat(labels.categories().stream(), labels.predicted().stream())
              .map(name -> bySpelling.computeIfAbsent(name, this::number))
              .distinct()
              .forEach(tag -> rows.add(tag, 1));
          rows.endRow();
        });
    times = timeList.build().toArray();
    ids = idList.build().toArray();
    tagsByArticle = rows.build(names.size());
    articlesByTag = tagsByArticle.transpose();
    sizes = tagsByArticle.columnSizes();
    excluded = excludedNames.stream().map(this::find).collect(Collectors.toSet());
  }

  int articles() {
    return ids.length;
  }

  /** Returns a tag by any of its spellings. */
  Optional<Tag> tag(String name) {
    int tag = find(name);
    return tag == Vocabulary.UNKNOWN ? Optional.empty() : Optional.of(tag(tag, sizes));
  }

  /** Returns the commonest tags whose names contain a text. */
  List<Tag> search(String text, int count) {
    String part = TagNames.key(text);
    return commonest(sizes, tag -> keys.name(tag).contains(part), count);
  }

  /** Returns the model's tags and the articles that have them, for arranging in a tree. */
  TaggedRows learnedRows() {
    SparseMatrix.Builder rows = new SparseMatrix.Builder();
    rows.addRenumbered(
        tagsByArticle, IntStream.range(0, names.size()).map(t -> t < learned ? t : -1).toArray());
    SparseMatrix labels = rows.build(learned);
    return new TaggedRows(names.subList(0, learned), labels, labels);
  }

  /** Returns the articles that have all of these tags; with none, every article. */
  Selection select(List<String> tags) {
    int[] given = tags.stream().mapToInt(this::find).toArray();
    if (given.length == 0) {
      return new Selection(IntStream.range(0, ids.length).toArray(), sizes);
    }
    int[] rows = intersect(given);
    int[] shared = new int[names.size()];
    int[] columns = tagsByArticle.columns();
    for (int row : rows) {
      for (int entry = tagsByArticle.start(row); entry < tagsByArticle.end(row); entry++) {
        shared[columns[entry]]++;
      }
    }
    Arrays.stream(given).filter(tag -> tag != Vocabulary.UNKNOWN).forEach(tag -> shared[tag] = 0);
    return new Selection(rows, shared);
  }

  /** Some articles, newest first, and the other tags that they have. */
  final class Selection {
    private final int[] rows;
    private final int[] shared;

    private Selection(int[] rows, int[] shared) {
      this.rows = rows;
      this.shared = shared;
    }

    int size() {
      return rows.length;
    }

    /** Returns the places of the first articles after a place. */
    List<Cursor> after(Cursor cursor, int count) {
      return Arrays.stream(rows)
          .dropWhile(row -> !cursor.precedes(times[row], ids[row]))
          .limit(count)
          .mapToObj(row -> new Cursor(times[row], ids[row]))
          .toList();
    }

    /** Returns the commonest other tags, either of the model's or of the rest. */
    List<Tag> related(boolean ofModel, int count) {
      return commonest(shared, tag -> (tag < learned) == ofModel && !excluded.contains(tag), count);
    }
  }

  private int[] intersect(int[] tags) {
    if (Arrays.stream(tags).anyMatch(tag -> tag == Vocabulary.UNKNOWN)) {
      return new int[0];
    }
    List<Integer> rarestFirst =
        Arrays.stream(tags).boxed().sorted(Comparator.comparingInt(tag -> sizes[tag])).toList();
    int rarest = rarestFirst.get(0);
    int[] rows =
        Arrays.copyOfRange(
            articlesByTag.columns(), articlesByTag.start(rarest), articlesByTag.end(rarest));
    int size = rows.length;
    for (int tag : rarestFirst.subList(1, tags.length)) {
      int kept = 0;
      for (int i = 0; i < size; i++) {
        if (tagsByArticle.contains(rows[i], tag)) {
          rows[kept++] = rows[i];
        }
      }
      size = kept;
    }
    return Arrays.copyOf(rows, size);
  }

  private List<Tag> commonest(int[] counts, IntPredicate wanted, int count) {
    Comparator<Integer> worstFirst =
        Comparator.<Integer>comparingInt(tag -> counts[tag]).thenComparingInt(tag -> -tag);
    PriorityQueue<Integer> best = new PriorityQueue<>(worstFirst);
    int floor = 0;
    for (int tag = 0; tag < counts.length; tag++) {
      if (counts[tag] > floor && wanted.test(tag)) {
        best.add(tag);
        if (best.size() > count) {
          best.remove();
          floor = counts[best.element()];
        }
      }
    }
    return best.stream().sorted(worstFirst.reversed()).map(tag -> tag(tag, counts)).toList();
  }

  private Tag tag(int tag, int[] counts) {
    return new Tag(names.get(tag), counts[tag], tag < learned);
  }

  private int find(String name) {
    return keys.find(TagNames.key(name));
  }

  private int number(String name) {
    int tag = keys.add(TagNames.key(name));
    if (tag == names.size()) {
      names.add(name);
    }
    return tag;
  }
}
