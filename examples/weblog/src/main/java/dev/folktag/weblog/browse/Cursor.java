package dev.folktag.weblog.browse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in the order of articles, which stays put when others arrive or go. */
public record Cursor(long time, long id) {
  /** The place before every article. */
  static final Cursor START = new Cursor(Long.MAX_VALUE, Long.MAX_VALUE);

  private static final Pattern FORM = Pattern.compile("(-?\\d{1,18})_(\\d{1,18})");

  static Optional<Cursor> parse(String text) {
    Matcher parts = FORM.matcher(text);
    return parts.matches()
        ? Optional.of(new Cursor(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2))))
        : Optional.empty();
  }

  boolean precedes(long otherTime, long otherId) {
    return otherTime < time || (otherTime == time && otherId < id);
  }

  @Override
  public String toString() {
    return time + "_" + id;
  }
}
