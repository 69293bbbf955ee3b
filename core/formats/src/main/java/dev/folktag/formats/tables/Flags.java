package dev.folktag.formats.tables;

import dev.folktag.formats.options.Field;
import java.util.List;
import java.util.regex.Pattern;

/** Columns that each stand for one tag, and say yes or no. */
final class Flags {
  private static final int RANK = -1;
  private static final Pattern NUMBER = Pattern.compile("\\d[\\d.,]*+");
  private static final Pattern SET = Pattern.compile("(?i)1(\\.0*)?(e[+-]?0+)?|true|yes");
  private static final Pattern CLEAR = Pattern.compile("(?i)0(\\.0*)?(e[+-]?0+)?|false|no|");

  /** Flags that tell a record's state and not its subject, and pandas' row numbers. */
  private static final Pattern STATE =
      Pattern.compile(
          "(?i)(is|has|num)[ _-].*|.*(count|[ _]id)|unnamed.*|index|(un|to)?read|starred|archived"
              + "|favou?rite|shared|private|public|deleted|draft|locked|pinned|active|closed|");

  private Flags() {}

  static boolean isFlag(String text) {
    return isSet(text) || CLEAR.matcher(text).matches();
  }

  static boolean isSet(String text) {
    return SET.matcher(text).matches();
  }

  /**
   * Returns whether these are a column of flags. Another number shows a count, but a stray word
   * must not silently cost a whole tag.
   */
  static boolean fill(List<String> values) {
    List<String> given = values.stream().filter(value -> !value.isEmpty()).toList();
    List<String> odd = given.stream().filter(value -> !isFlag(value)).toList();
    return 2 * odd.size() < given.size() && odd.stream().noneMatch(NUMBER.asMatchPredicate());
  }

  /** Returns whether a column that has no other meaning may be named after a tag. */
  static boolean mayBeTag(String name) {
    return !STATE.matcher(name).matches();
  }

  /** A few flags among many other columns are more likely settings than tags. */
  static boolean areTags(List<?> flags, int candidates) {
    return flags.size() >= 2 && 2 * flags.size() > candidates;
  }

  /** Returns the column of a tag, whose key is the tag as it is spelled. */
  static Column column(String tag) {
    return new Column(Field.TAGS, tag, RANK);
  }

  static boolean isColumn(Column column) {
    return column.rank() == RANK;
  }
}
