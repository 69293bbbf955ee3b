package dev.folktag.weblog.store;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A list of strings in one column. */
final class ListColumn {
  private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}+");

  private ListColumn() {}

  static String join(Stream<String> items) {
    return items.map(ListColumn::oneLine).collect(Collectors.joining("\n"));
  }

  static List<String> split(String column) {
    return column.isEmpty() ? List.of() : Arrays.asList(column.split("\n", -1));
  }

  static String oneLine(String item) {
    return CONTROLS.matcher(item).replaceAll(" ");
  }
}
