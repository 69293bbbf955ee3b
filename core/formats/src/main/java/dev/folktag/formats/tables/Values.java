package dev.folktag.formats.tables;

import dev.folktag.formats.read.Lines;
import dev.folktag.formats.tables.Literals.Bare;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Finds the strings in a value from JSON or from {@link Literals}. A value that has none gives an
 * {@link IllegalArgumentException}.
 */
final class Values {
  static final String NAMELESS_FLAGS =
      " holds flags without names; write the tags' names, or flags like {\"a\": 1}";

  private static final Set<String> NULLS =
      Set.of("null", "NULL", "\\N", "None", "nan", "NaN", "NA", "N/A", "n/a", "#N/A", "<NA>");

  /** The keys that name an object, best first. */
  private static final List<String> NAMES =
      List.of("name uri label tag term display_name title rendered value text href".split(" "));

  private Values() {}

  /** Returns whether a word is how databases, spreadsheets, R or Python print a missing value. */
  static boolean isNull(String word) {
    return NULLS.contains(word);
  }

  /** Returns the items of a list, the keys of flags that are set, or else the one string. */
  static List<String> items(String column, Object value) {
    if (value instanceof Map<?, ?> map) {
      if (map.values().stream().allMatch(Values::isFlag)) {
        return map.entrySet().stream()
            .filter(flag -> Flags.isSet(string(column, flag.getValue())))
            .map(flag -> flag.getKey().toString())
            .toList();
      }
      Object inside = name(map) == null ? listInside(map) : null;
      if (inside != null) {
        return items(column, inside);
      }
    }
    Collection<?> list = value instanceof Collection<?> all ? all : List.of(value);
    if (list.stream().allMatch(Values::isFlag) && Set.copyOf(list).size() < list.size()) {
      throw new IllegalArgumentException(Lines.quote(column) + NAMELESS_FLAGS);
    }
    List<String> items = new ArrayList<>();
    for (Object item : list) {
      if (!(item instanceof Bare bare && isNull(bare.text()))) {
        items.add(string(column, item));
      }
    }
    return items;
  }

  /** Takes a number as it is spelled, and an object by its name, as in {"name": "bug"}. */
  static String string(String column, Object value) {
    if (value instanceof String text) {
      return text;
    }
    if (value instanceof Bare bare) {
      return bare.text();
    }
    if (!(value instanceof Map<?, ?> map)) {
      throw new IllegalArgumentException(Lines.quote(column) + " must be a string, not an array");
    }
    String name = name(map);
    if (name != null) {
      return name;
    }
    throw new IllegalArgumentException(
        Lines.quote(column)
            + " must be a string, not an object; "
            + (map.containsKey("0")
                ? "save a record for each row, as pandas does with orient=\"records\""
                : "in JSON, a column option can name a part of it, such as "
                    + Lines.quote(wordiest(column, map).getKey())));
  }

  /**
   * Returns the path of the value with most words, which is the likeliest text, and their count.
   */
  private static Map.Entry<String, Long> wordiest(String path, Object value) {
    Stream<Map.Entry<String, Long>> parts;
    if (value instanceof Map<?, ?> map) {
      parts =
          map.entrySet().stream()
              .map(part -> wordiest(path + "." + part.getKey(), part.getValue()));
    } else if (value instanceof Collection<?> items) {
      parts = items.stream().map(item -> wordiest(path, item));
    } else {
      return Map.entry(
          path, value instanceof String text ? 1 + text.chars().filter(c -> c == ' ').count() : 0L);
    }
    return parts.max(Map.Entry.comparingByValue()).orElse(Map.entry(path, 0L));
  }

  private static @Nullable String name(Map<?, ?> map) {
    for (String key : NAMES) {
      if (map.get(key) instanceof String name) {
        // A rendered title has HTML's character references even when it has no tags.
        return key.equals("rendered") && !name.contains("<")
            ? Parser.unescapeEntities(name, false)
            : name;
      }
    }
    if (map.get("name") instanceof Bare number && !isNull(number.text())) {
      return number.text();
    }
    return map.get("node") instanceof Map<?, ?> node ? name(node) : map.isEmpty() ? "" : null;
  }

  /** Finds the list in {"choices": [...]}, or takes objects that are filed under keys as one. */
  private static @Nullable Object listInside(Map<?, ?> map) {
    List<?> lists = map.values().stream().filter(List.class::isInstance).toList();
    if (lists.size() == 1) {
      return lists.get(0);
    }
    return map.values().stream().allMatch(Map.class::isInstance) ? map.values() : null;
  }

  static boolean isFlag(Object value) {
    return value instanceof Bare bare && Flags.isFlag(bare.text());
  }
}
