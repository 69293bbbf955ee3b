package dev.folktag.formats.tables;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Divides lines into rows of cells. */
final class Rows {
  private final LineFeed feed;
  private final char delimiter;
  private Iterator<CSVRecord> parser;

  Rows(LineFeed feed, char delimiter) {
    this.feed = feed;
    this.delimiter = delimiter;
    parser = parse(feed, delimiter);
  }

  /**
   * Returns the next row, or null after the last.
   *
   * @throws IllegalArgumentException if a quote is misplaced; the next call starts a line further
   */
  @Nullable List<String> next() {
    feed.startRow();
    try {
      return parser.hasNext() ? parser.next().toList() : null;
    } catch (UncheckedIOException e) {
      if (!(e.getCause() instanceof CSVException)) {
        throw e;
      }
      String line = feed.cutRow(1);
      parser = parse(feed, delimiter);
      if (delimiter == '\t') {
        // Most programs that write tabs quote nothing, so a cell may well start with a quote.
        return Arrays.stream(line.split("\t", -1)).map(String::strip).toList();
      }
      throw new IllegalArgumentException(
          "a quoted cell must end with a quote, and any quote inside it must be doubled", e);
    }
  }

  /** Returns the next line as two cells in which quotes mean nothing, or null after the last. */
  @Nullable List<String> nextUnquoted() {
    feed.startRow();
    String line = feed.nextLine();
    if (line == null) {
      return null;
    }
    // The text cannot be quoted, so any tab before the last is a part of it.
    int tab = line.lastIndexOf('\t');
    return tab < 0
        ? List.of(line)
        : List.of(line.substring(0, tab).strip(), line.substring(tab).strip());
  }

  /** Returns the whole rows in so many of the next lines, and leaves them to be read. */
  List<List<String>> peek(int lines) {
    List<List<String>> rows = new ArrayList<>();
    try {
      parse(new StringReader(feed.peek(lines)), delimiter)
          .forEachRemaining(row -> rows.add(row.toList()));
    } catch (UncheckedIOException e) {
      return rows; // The last row goes on beyond these lines.
    }
    return rows;
  }

  /** Returns the cells of one line, or none if its quotes do not suit this delimiter. */
  static List<String> cells(String line, char delimiter) {
    try {
      Iterator<CSVRecord> parser = parse(new StringReader(line), delimiter);
      return parser.hasNext() ? parser.next().toList() : List.of();
    } catch (UncheckedIOException e) {
      return List.of();
    }
  }

  private static Iterator<CSVRecord> parse(Reader text, char delimiter) {
    try {
      CSVFormat.Builder format = CSVFormat.RFC4180.builder().setDelimiter(delimiter);
      return format.setIgnoreSurroundingSpaces(true).get().parse(text).iterator();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
