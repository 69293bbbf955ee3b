package dev.folktag.cli.report;

import static j2html.TagCreator.caption;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A small table of figures, for a terminal or a page. The first column names the rows. */
final class FigureTable {
  private final String title;
  private final List<String> columns;
  private final List<List<String>> rows = new ArrayList<>();

  FigureTable(String title, String... columns) {
    this.title = title;
    this.columns = named("", Stream.of(columns));
  }

  FigureTable row(String name, Stream<String> cells) {
    rows.add(named(name, cells));
    return this;
  }

  FigureTable row(String name, String... cells) {
    return row(name, Stream.of(cells));
  }

  /** Returns the title and aligned rows, or nothing if there are none. */
  String text() {
    if (rows.isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder(title + "\n" + line(columns));
    rows.forEach(row -> text.append(line(row)));
    return text.toString();
  }

  DomContent html(String note) {
    if (rows.isEmpty()) {
      return div();
    }
    DomContent head = thead(tr(each(columns, column -> th(column))));
    DomContent body =
        tbody(
            each(
                rows,
                row -> tr(th(row.get(0)), each(row.subList(1, row.size()), FigureTable::cell))));
    return div(table(caption(title), head, body), p(note).withClass("note")).withClass("card");
  }

  /** Colours a p-value by the mark that follows it. */
  private static DomContent cell(String text) {
    return td(text)
        .withCondClass(text.contains(" +"), "better")
        .withCondClass(text.contains(" -"), "worse");
  }

  private String line(List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(width(column) - cell.length());
      line.append("  ").append(column == 0 ? cell + padding : padding + cell);
    }
    return line.toString().stripTrailing() + "\n";
  }

  private int width(int column) {
    return rows.stream()
        .mapToInt(row -> row.get(column).length())
        .reduce(columns.get(column).length(), Math::max);
  }

  private static List<String> named(String name, Stream<String> cells) {
    return Stream.concat(Stream.of(name), cells).toList();
  }
}
