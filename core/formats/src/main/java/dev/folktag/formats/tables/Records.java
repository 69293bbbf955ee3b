package dev.folktag.formats.tables;

import static java.util.Comparator.comparingInt;

import dev.folktag.core.Document;
import dev.folktag.core.folksonomy.Assignment;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.read.TagSplitter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Turns the records of one input into documents or assignments. A bad record gives an {@link
 * IllegalArgumentException}.
 */
final class Records {
  private static final Set<String> SINGULAR = Set.of("tag", "label", "category");
  private static final Pattern SEPARATOR = Pattern.compile("[,;|]");
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern DECIMAL =
      Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

  private final Source source;
  private final TagSplitter usual;
  private final TagSplitter spaced;

  Records(Source source) {
    this.source = source;
    usual = TagSplitter.of(source.options());
    spaced = TagSplitter.of(source.options(), " ");
  }

  /** Starts the document of a record, whose id is its row number unless it has one. */
  Document.Builder document(List<Cell> record, long row) {
    boolean isPinboard = has(record, "href") && has(record, "extended") && !has(record, "title");
    List<Cell> cells = isPinboard ? record.stream().map(this::asPinboardMeansIt).toList() : record;
    List<String> tags = new ArrayList<>();
    for (Cell cell : all(cells, Field.TAGS)) {
      requireNoDoubt(cell);
      tags.addAll(tags(cell, isPinboard ? spaced : usual));
    }
    return Document.builder(
            first(cells, Field.ID, Field.RESOURCE).orElseGet(() -> Long.toString(row)))
        .title(first(cells, Field.TITLE).orElse(""))
        .text(text(cells))
        .tags(tags)
        .url(first(cells, Field.URL).orElse(""))
        .links(all(cells, Field.LINKS).stream().flatMap(cell -> links(cell).stream()).toList())
        .author(first(cells, Field.AUTHOR, Field.USER).orElse(""))
        .site(first(cells, Field.SITE).orElse(""))
        .date(date(cells).orElse(null))
        .weight(weight(cells));
  }

  /** Returns a record's assignments; without a column of users, one person made them all. */
  List<Assignment> assignments(List<Cell> cells) {
    String user = all(cells, Field.USER).isEmpty() ? "-" : first(cells, Field.USER).orElse("");
    String resource = first(cells, Field.RESOURCE, Field.URL, Field.ID).orElse("");
    Optional<Instant> time = date(cells);
    List<String> tags = new ArrayList<>();
    for (Cell cell : all(cells, Field.TAGS)) {
      tags.addAll(isSingular(cell) ? cell.values() : tags(cell, usual));
    }
    return (tags.isEmpty() ? List.of("") : tags)
        .stream().map(tag -> new Assignment(user.strip(), resource.strip(), tag, time)).toList();
  }

  /** Pinboard calls a title a description. */
  private Cell asPinboardMeansIt(Cell cell) {
    boolean isTitle =
        cell.column().key().equals("description") && source.options().columns(Field.TEXT).isEmpty();
    return isTitle ? Cell.of(new Column(Field.TITLE, "description", 0), cell.text()) : cell;
  }

  private boolean isSingular(Cell cell) {
    return SINGULAR.contains(cell.column().key()) && source.options().tagSeparator().isEmpty();
  }

  private void requireNoDoubt(Cell cell) {
    if (!cell.isList()
        && isSingular(cell)
        && SEPARATOR.matcher(cell.text()).find()
        && ListCells.items(cell.text().strip()).isEmpty()) {
      throw new IllegalArgumentException(
          "the %s %s may be one tag or several; set the tag-separator option"
              .formatted(cell.column().key(), Lines.quote(cell.text())));
    }
  }

  private static List<String> tags(Cell cell, TagSplitter splitter) {
    return cell.isList()
        ? cell.values()
        : ListCells.items(cell.text().strip()).orElseGet(() -> splitter.split(cell.text()));
  }

  private static List<String> links(Cell cell) {
    String text = cell.text().strip();
    return cell.isList()
        ? cell.values()
        : ListCells.items(text)
            .orElseGet(() -> text.isEmpty() ? List.of() : List.of(SPACE.split(text, -1)));
  }

  private static String text(List<Cell> cells) {
    List<String> parts = new ArrayList<>(1);
    for (Cell cell : all(cells, Field.TEXT)) {
      cell.values().stream().filter(part -> !part.isEmpty()).forEach(parts::add);
    }
    return parts.size() == 1 ? parts.get(0) : String.join("\n\n", parts);
  }

  private Optional<Instant> date(List<Cell> cells) {
    return first(cells, Field.DATE).map(source::date);
  }

  private static double weight(List<Cell> cells) {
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
  private static Optional<String> first(List<Cell> cells, Field... fields) {
    for (Field field : fields) {
      List<Cell> found = all(cells, field);
      if (!found.isEmpty()) {
        return Optional.of(found.get(0).text());
      }
    }
    return Optional.empty();
  }

  private static List<Cell> all(List<Cell> cells, Field field) {
    List<Cell> found = new ArrayList<>();
    for (Cell cell : cells) {
      if (cell.column().field() == field) {
        found.add(cell);
      }
    }
    found.sort(comparingInt(cell -> cell.column().rank()));
    return found;
  }
}
