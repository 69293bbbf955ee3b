package dev.folktag.formats.tables;

import java.util.List;

/**
 * What a record holds in a column.
 *
 * @param values one text, or the items of a list
 * @param isList whether the file itself divided it into items, which are then never split
 */
record Cell(Column column, List<String> values, boolean isList) {
  /** Returns a cell of one text. */
  static Cell of(Column column, String text) {
    return new Cell(column, List.of(text), false);
  }

  String text() {
    return values.size() == 1 ? values.get(0) : String.join(", ", values);
  }
}
