package dev.folktag.formats.tables;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.folktag.core.Document;
import dev.folktag.core.folksonomy.Assignment;
import dev.folktag.formats.markup.Html;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns the records of one input into documents or assignments. A bad record gives an {@link
 * IllegalArgumentException}.
 */
final class Records {
  private static final Set<String> REFUSALS = Set.of("reject", "rejected", "ignore");
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern DECIMAL =
      Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

  private final Source source;
  private final TagCells tagCells;
  private final Set<Column> used = new HashSet<>();

  Records(Source source) {
    this.source = source;
    tagCells = new TagCells(source);
  }

  /** Starts the document of a record, whose id is its row number unless it has one. */
  Document.Builder document(List<Cell> record, long row) {
    boolean isPinboard = has(record, "href") && has(record, "extended") && !has(record, "title");
    List<Cell> cells = record.stream().map(cell -> inContext(cell, record, isPinboard)).toList();
    boolean isRefused = false;
    for (Cell cell : cells) {
      if (cell.column().field() == Field.VERDICT
          && REFUSALS.contains(cell.text().toLowerCase(Locale.ROOT))) {
        used.add(cell.column());
        isRefused = true;
      }
    }
    List<String> tags = tagCells.ofDocument(all(cells, Field.TAGS), isPinboard);
    String url = first(cells, Field.URL).orElse("");
    List<Html> parts = texts(cells, url);
    List<String> links = links(cells);
    parts.forEach(part -> links.addAll(part.links()));
    return Document.builder(
            first(cells, Field.ID, Field.RESOURCE).orElseGet(() -> Long.toString(row)))
        .title(first(cells, Field.TITLE).orElse(""))
        .text(
            parts.size() == 1
                ? parts.get(0).text()
                : parts.stream().map(Html::text).collect(joining("\n\n")))
        .tags(isRefused ? List.of() : tags)
        .url(url)
        .links(links)
        .author(first(cells, Field.AUTHOR, Field.USER).orElse(""))
        .site(first(cells, Field.SITE).orElse(""))
        .date(date(cells).orElse(null))
        .weight(weight(cells));
  }

  /** Notes a parsed value of tags, before its numbers become strings. */
  void noteTags(Object value) {
    tagCells.note(value);
  }

  /** Refuses tags that only the whole input shows to be wrong. */
  void finish() {
    tagCells.finish();
  }

  /** Tells the source which of these columns gave a field, and which gave nothing. */
  void noteColumns(Collection<String> names, Function<String, @Nullable Column> meaning) {
    Map<String, String> byField = new LinkedHashMap<>();
    List<String> ignored = new ArrayList<>();
    Map<String, Field> byKey = new HashMap<>();
    used.forEach(
        column ->
            byKey.merge(column.key(), column.field(), BinaryOperator.minBy(Field::compareTo)));
    for (String name : new LinkedHashSet<>(names)) {
      Column column = meaning.apply(name);
      Field field = byKey.get(column == null ? name : column.key());
      if (field != null) {
        byField.merge(field.name().toLowerCase(Locale.ROOT), name, (a, b) -> a + ", " + b);
      } else if (!name.isBlank()) {
        ignored.add(name);
      }
    }
    source.noteColumns(byField, ignored);
  }

  /** Counts a record's text columns as read, before they are marked as plain under another key. */
  void noteTextUsed(List<Cell> cells) {
    cells.stream()
        .map(Cell::column)
        .filter(column -> column.field() == Field.TEXT)
        .forEach(used::add);
  }

  /** Returns a record's assignments; without a column of users, one person made them all. */
  List<Assignment> assignments(List<Cell> cells) {
    String user = all(cells, Field.USER).isEmpty() ? "-" : first(cells, Field.USER).orElse("");
    String resource = first(cells, Field.RESOURCE, Field.URL, Field.ID).orElse("");
    Optional<Instant> time = date(cells);
    List<String> tags = new ArrayList<>();
    for (Cell cell : all(cells, Field.TAGS)) {
      tags.addAll(tagCells.ofAssignment(cell));
    }
    return (tags.isEmpty() ? List.of("") : tags)
        .stream().map(tag -> new Assignment(user.strip(), resource.strip(), tag, time)).toList();
  }

  /** Pinboard calls a title a description, and a summary beside a title is text. */
  private Cell inContext(Cell cell, List<Cell> record, boolean isPinboard) {
    String key = cell.column().key();
    if (isNamed(cell.column().field())) {
      return cell;
    }
    if (isPinboard && key.equals("description")) {
      return Cell.of(new Column(Field.TITLE, key, 0), cell.text());
    }
    boolean isText =
        key.equals("summary")
            && !isNamed(Field.TEXT)
            && record.stream()
                .map(Cell::column)
                .anyMatch(
                    other -> other.field() == Field.TITLE && other.rank() < cell.column().rank());
    return isText ? Cell.of(new Column(Field.TEXT, key, 20 * Column.TIER), cell.text()) : cell;
  }

  private boolean isNamed(Field field) {
    return !source.options().columns(field).isEmpty();
  }

  private List<String> links(List<Cell> cells) {
    List<String> links = new ArrayList<>();
    for (Cell cell : all(cells, Field.LINKS)) {
      String text = cell.text().strip();
      try {
        links.addAll(
            cell.isList()
                ? cell.values()
                : Literals.parse(text)
                    .map(list -> Values.items("links", list))
                    .orElseGet(() -> text.isEmpty() ? List.of() : List.of(SPACE.split(text, -1))));
      } catch (IllegalArgumentException e) {
        source.dropField("links", String.valueOf(e.getMessage()));
      }
    }
    return links;
  }

  private List<Html> texts(List<Cell> cells, String url) {
    List<Html> parts = new ArrayList<>(1);
    for (Cell cell :
        all(cells.stream().filter(one -> !one.text().isEmpty()).toList(), Field.TEXT)) {
      cell.values().stream()
          .filter(part -> !part.isEmpty())
          .forEach(part -> parts.add(HtmlCells.read(cell.column(), part, url)));
    }
    return parts;
  }

  private Optional<Instant> date(List<Cell> cells) {
    return first(cells, Field.DATE).map(source::optionalDate);
  }

  private double weight(List<Cell> cells) {
    String text = first(cells, Field.WEIGHT).orElse("").strip();
    if (text.isEmpty()) {
      return 1;
    }
    if (!DECIMAL.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "weight must be a positive number, not " + Lines.quote(text));
    }
    return Double.parseDouble(text);
  }

  private static boolean has(List<Cell> cells, String key) {
    return cells.stream().anyMatch(cell -> cell.column().key().equals(key));
  }

  /** Returns the text of the preferred column of the first of these fields that has one. */
  private Optional<String> first(List<Cell> cells, Field... fields) {
    for (Field field : fields) {
      List<Cell> found = all(cells, field);
      if (!found.isEmpty()) {
        return Optional.of(found.get(0).text());
      }
    }
    return Optional.empty();
  }

  /** Returns the cells of a field's best tier, in order of preference. */
  private List<Cell> all(List<Cell> cells, Field field) {
    List<Cell> found = new ArrayList<>();
    for (Cell cell : cells) {
      if (cell.column().field() == field) {
        found.add(cell);
      }
    }
    found.sort(comparingInt(cell -> cell.column().rank()));
    int tier = found.isEmpty() ? 0 : found.get(0).column().tier();
    found.removeIf(cell -> cell.column().tier() > tier);
    found.forEach(cell -> used.add(cell.column()));
    return found;
  }
}
