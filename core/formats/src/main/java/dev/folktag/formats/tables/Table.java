package dev.folktag.formats.tables;

import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows below a header, as records. */
final class Table {
  private final Source source;
  private final LineFeed feed;
  private final Header header;
  private final Rows rows;
  private final List<@Nullable Column> columns = new ArrayList<>();
  private long row = -1;

  Table(Source source, LineFeed feed, Header header, Columns known) {
    this.source = source;
    this.feed = feed;
    this.header = header;
    rows = new Rows(feed, header.delimiter());
    header.names().forEach(name -> columns.add(known.find(name)));
  }

  /** Returns what the next good record is made into, or null after the last. */
  <T> @Nullable T next(Function<List<Cell>, T> maker) {
    while (true) {
      try {
        List<String> texts = rows.next();
        if (texts == null) {
          return null;
        }
        // Tables that were joined end to end repeat their header.
        if (Header.width(texts) > 0 && !texts.equals(header.names())) {
          row++;
          return maker.apply(cells(texts));
        }
      } catch (IllegalArgumentException e) {
        source.reject(feed.rowStart(), String.valueOf(e.getMessage()), e);
      }
    }
  }

  /** Returns the number of the last record, from 0. */
  long row() {
    return row;
  }

  private List<Cell> cells(List<String> texts) {
    boolean tooMany = Header.width(texts) > columns.size();
    if (tooMany || texts.size() < header.width()) {
      throw new IllegalArgumentException(
          ("the header has " + header.width() + " columns, but this row has " + texts.size())
              + (tooMany ? "; put quotes around a cell that holds the delimiter" : ""));
    }
    List<Cell> cells = new ArrayList<>();
    for (int at = 0; at < Math.min(texts.size(), columns.size()); at++) {
      Column column = columns.get(at);
      if (column != null && (column.field() != Field.ID || !texts.get(at).isEmpty())) {
        cells.add(Cell.of(column, texts.get(at)));
      }
    }
    return cells;
  }
}
