package dev.folktag.formats.tables;

import static java.util.Comparator.comparingInt;

import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line read as the names of a table's columns.
 *
 * @param fields what the known names among them hold
 * @param isImplied whether the line is already a row, whose shape says what the columns are
 */
record Header(int line, char delimiter, List<String> names, Set<Field> fields, boolean isImplied) {
  /** A row of Annif's TSV, which has no header: a text, a tab, and addresses in brackets. */
  private static final Pattern TEXT_AND_URIS = Pattern.compile("[^\t]*+\t *+<\\w++:[^\t]*>\\s*+");

  private static final int MAX_LINES_ABOVE = 20;
  private static final int MAX_LENGTH = 100_000;

  /**
   * Finds the header, below any title, and leaves the feed just after it. It is the first line that
   * names two fields or, failing that, the first of the widest lines.
   *
   * @return nothing if the input is blank
   */
  static Optional<Header> find(Source source, LineFeed feed, Columns columns) {
    List<Header> candidates = new ArrayList<>();
    for (int line = 1; candidates.size() <= MAX_LINES_ABOVE; line++) {
      String text = feed.nextLine();
      if (text == null || text.length() > MAX_LENGTH) {
        if (text != null && candidates.isEmpty()) {
          throw source.error(line, "a header must be shorter than 100,000 characters");
        }
        break;
      }
      Header header = read(line, text, columns);
      if (header.isImplied && candidates.stream().allMatch(above -> above.fields.isEmpty())) {
        // Lines above it are rows without tags, unless an empty row sets them off as a title.
        boolean titled =
            !candidates.isEmpty() && candidates.get(candidates.size() - 1).line < line - 1;
        feed.cutRow(titled ? line - 1 : 0);
        return Optional.of(header);
      }
      if (header.isUnmistakable() && !header.isImplied) {
        return Optional.of(header);
      }
      if (header.width() > 0) {
        candidates.add(header);
      }
    }
    if (candidates.isEmpty()) {
      return Optional.empty();
    }
    // A header that is first and known is not outdone by a row with a stray delimiter.
    Header first = candidates.get(0);
    Header header =
        first.fields.isEmpty()
            ? candidates.stream().max(comparingInt(Header::width)).orElse(first)
            : first;
    if (header.fields.isEmpty()) {
      throw source.error(
          header.line,
          "no column has a usual name"
              + Columns.listed(header.names)
              + "; add a header, or set ReadOptions.withColumns(TEXT) and ReadOptions.withColumns(TAGS)");
    }
    feed.cutRow(header.line);
    return Optional.of(header);
  }

  /** Reads a line with whichever delimiter makes most sense of it. */
  static Header read(int line, String text, Columns columns) {
    if (TEXT_AND_URIS.matcher(text).matches()) {
      List<String> names = List.of("text", "tags");
      return new Header(line, '\t', names, columns.fields(names), true);
    }
    return Stream.of(',', '\t', ';', '|')
        .map(
            delimiter -> {
              List<String> names = Rows.cells(text, delimiter);
              return new Header(line, delimiter, names, columns.fields(names), false);
            })
        .max(comparingInt((Header header) -> header.fields.size()).thenComparingInt(Header::width))
        .orElseThrow();
  }

  boolean isUnmistakable() {
    return fields.size() >= 2 || (names.size() == 1 && fields.contains(Field.TEXT));
  }

  /** Returns the number of columns, less nameless ones at the end. */
  int width() {
    return width(names);
  }

  static int width(List<String> cells) {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
