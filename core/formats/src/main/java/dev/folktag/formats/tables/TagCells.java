package dev.folktag.formats.tables;

import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.read.TagSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the tags in the cells of one input. */
final class TagCells {
  private static final Set<String> SINGULAR = Set.of("tag", "label", "category", "topic", "class");
  private static final Pattern SEPARATOR = Pattern.compile("[,;|，、；]|^[^:#]*+(?<=\\S)#\\p{L}");
  private static final Pattern BEFORE_MARK = Pattern.compile("\\h(?=#|https?://)");
  private static final Pattern MARKED = Pattern.compile("#[\\p{L}\\p{N}]|https?://");

  private final Source source;
  private final TagSplitter usual;
  private final TagSplitter spaced;
  private final List<String> named;

  /** Whether the named columns are flags, once a record has shown it. */
  private @Nullable Boolean namedAreFlags;

  private boolean anyFlagList;
  private boolean onlyFlagPairs = true;

  TagCells(Source source) {
    this.source = source;
    usual = TagSplitter.of(source.options());
    spaced = TagSplitter.of(source.options(), " ");
    named = source.options().columns(Field.TAGS);
  }

  /** Returns a document's tags. */
  List<String> ofDocument(List<Cell> cells, boolean splitAtSpaces) {
    if (named.size() > 1
        && namedAreFlags == null
        && cells.stream().anyMatch(cell -> !cell.text().isBlank())) {
      namedAreFlags = cells.stream().allMatch(cell -> !cell.isList() && Flags.isFlag(cell.text()));
    }
    List<String> tags = new ArrayList<>();
    for (Cell cell : cells) {
      if (Flags.isColumn(cell.column())) {
        tags.addAll(flag(cell.column().key(), cell.text()));
      } else if (Boolean.TRUE.equals(namedAreFlags)) {
        tags.addAll(flag(named.get(cell.column().rank()), cell.text()));
      } else {
        tags.addAll(tags(cell, splitAtSpaces ? spaced : usual));
      }
    }
    onlyFlagPairs &= tags.isEmpty() || (tags.size() == 2 && tags.stream().allMatch(Flags::isFlag));
    return tags;
  }

  /** Notes a parsed value, which still shows whether its items had quotes. */
  void note(Object value) {
    anyFlagList |=
        value instanceof List<?> list && list.size() == 2 && list.stream().allMatch(Values::isFlag);
  }

  /** One [0, 1] may be two tags' numbers, but an input with nothing else holds flags. */
  void finish() {
    if (anyFlagList && onlyFlagPairs) {
      throw source.error(0, "every list of tags, such as [0, 1]," + Values.NAMELESS_FLAGS);
    }
  }

  /** Returns the tags of an assignment, where a singular column holds exactly one. */
  List<String> ofAssignment(Cell cell) {
    return isSingular(cell) ? cell.values() : tags(cell, usual);
  }

  private static List<String> flag(String tag, String value) {
    if (!Flags.isFlag(value) && !Values.isNull(value)) {
      throw new IllegalArgumentException(
          "%s was read as a tag's flag, so it must be 0 or 1, not %s; mend it, or set ReadOptions.withColumns(TAGS)"
              .formatted(Lines.quote(tag), Lines.quote(value)));
    }
    return Flags.isSet(value) ? List.of(tag) : List.of();
  }

  private List<String> tags(Cell cell, TagSplitter splitter) {
    if (cell.isList()) {
      return listed(cell.values());
    }
    String text = cell.text().strip();
    if (Values.isNull(text)) {
      source.dropField("tags", Lines.quote(text) + " marks a missing value");
      return List.of();
    }
    Optional<Object> literal = Literals.parse(text);
    if (literal.isPresent()) {
      note(literal.get());
      return listed(Values.items(cell.column().key(), literal.get()));
    }
    if (isSingular(cell) && SEPARATOR.matcher(text).find()) {
      throw new IllegalArgumentException(
          "the %s %s may be one tag or several; set ReadOptions.withTagSeparator"
              .formatted(cell.column().key(), Lines.quote(text)));
    }
    List<String> tags = splitter.split(text);
    return source.options().tagSeparator().isPresent()
        ? tags
        : tags.stream().flatMap(tag -> unmarked(tag).stream()).toList();
  }

  private List<String> listed(List<String> items) {
    if (!items.isEmpty()) {
      source.tally().noteListedTags();
    }
    return items;
  }

  /** Hashtags and addresses show where they start, so spaces can stand between them. */
  private static List<String> unmarked(String tag) {
    return MARKED.matcher(tag).lookingAt()
        ? BEFORE_MARK
            .splitAsStream(tag)
            .map(one -> one.substring(one.startsWith("#") ? 1 : 0))
            .toList()
        : List.of(tag);
  }

  private boolean isSingular(Cell cell) {
    return SINGULAR.contains(cell.column().key()) && source.options().tagSeparator().isEmpty();
  }
}
