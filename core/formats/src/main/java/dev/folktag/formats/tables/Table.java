package dev.folktag.formats.tables;

import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows below a header, as records. */
final class Table {
  private static final int SAMPLE_LINES = 1_000;

  /** What databases write for a missing value. Other markers, such as "None", may be a title. */
  private static final Set<String> NULLS = Set.of("NULL", "\\N");

  private static final int LINES_BELOW = 20;
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?:?");
  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d[\\d.,\\h]*+");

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
    if (!header.fields().contains(Field.TAGS) && !known.isNamed(Field.TAGS)) {
      flags().forEach(at -> columns.set(at, Flags.column(header.names().get(at))));
    }
  }

  /** Returns the places of the columns that the first rows show to be the flags of tags. */
  private List<Integer> flags() {
    List<Integer> flags =
        IntStream.range(0, columns.size())
            .filter(at -> columns.get(at) == null && Flags.mayBeTag(header.names().get(at)))
            .boxed()
            .toList();
    // One row rules out most tables, so a pipe seldom has to wait for more.
    for (int lines : List.of(1, SAMPLE_LINES)) {
      if (flags.size() < 2) {
        break;
      }
      List<List<String>> sample =
          rows.peek(lines).stream()
              .filter(texts -> texts.size() >= columns.size() && !texts.equals(header.names()))
              .filter(texts -> Header.width(texts) > 0 && !isUnits(texts) && !isTotals(texts))
              .toList();
      List<Integer> found =
          flags.stream()
              .filter(at -> Flags.fill(sample.stream().map(texts -> texts.get(at)).toList()))
              .toList();
      if (lines > 1) {
        return Flags.areTags(found, flags.size()) ? found : List.of();
      }
      if (!sample.isEmpty() && found.isEmpty()) {
        break;
      }
    }
    return List.of();
  }

  /** Returns what the next good record is made into, or null after the last. */
  <T> @Nullable T next(Function<List<Cell>, T> maker) {
    while (true) {
      try {
        List<String> texts = header.isImplied() ? rows.nextUnquoted() : rows.next();
        if (texts == null) {
          return null;
        }
        // Tables that were joined end to end repeat their header.
        if (Header.width(texts) > 0
            && !texts.equals(header.names())
            && !(row < 0 && isUnits(texts))
            && !(isTotals(texts)
                && rows.peek(LINES_BELOW).stream().allMatch(below -> Header.width(below) == 0))) {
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

  /** Units stand only under columns that are not read, or under flags, and are no values. */
  private boolean isUnits(List<String> texts) {
    return IntStream.range(0, texts.size())
        .filter(at -> !texts.get(at).isEmpty() && !texts.get(at).equals("-"))
        .allMatch(at -> field(at) == null && !Flags.isFlag(texts.get(at)));
  }

  /** Totals are that word and then numbers, none of which is a text or a tag. */
  private boolean isTotals(List<String> texts) {
    int[] given = IntStream.range(0, texts.size()).filter(at -> !texts.get(at).isEmpty()).toArray();
    return given.length > 1
        && TOTAL.matcher(texts.get(given[0])).matches()
        && Arrays.stream(given)
            .skip(1)
            .allMatch(
                at ->
                    field(at) != Field.TAGS
                        && field(at) != Field.TEXT
                        && NUMBER.matcher(texts.get(at)).matches());
  }

  /** Returns what a column holds, or null for flags and unknown columns. */
  private @Nullable Field field(int at) {
    Column column = at < columns.size() ? columns.get(at) : null;
    return column == null || Flags.isColumn(column) ? null : column.field();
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
      String text = NULLS.contains(texts.get(at)) ? "" : texts.get(at);
      if (column != null && (column.field() != Field.ID || !text.isEmpty())) {
        cells.add(Cell.of(column, text));
      }
    }
    return cells;
  }
}
