package dev.folktag.weblog.browse;

import dev.folktag.core.Document;
import dev.folktag.core.internal.Sites;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Figures and strangers' text, cut to size for a page. The templates escape it. */
public final class Text {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneOffset.UTC);
  private static final Pattern KIND = Pattern.compile("(title|url|link|date):(.+)");
  private static final int SIZES = 6;

  private Text() {}

  /** Returns "12,345". */
  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Returns "1 article" or "2 articles". */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** Returns "93%", rounded down, since no tag is certain. */
  public static String percent(double fraction) {
    return Math.min(99, (int) (100 * fraction)) + "%";
  }

  /** Returns "+0.25". */
  public static String signed(double number) {
    return String.format(Locale.ROOT, "%+.2f", number);
  }

  /** Returns "2 Jan 2027". */
  public static String day(Instant time) {
    return DAY.format(time);
  }

  /** Returns the start of a text, with an ellipsis if there is more. */
  public static String start(String text, int characters) {
    if (text.length() <= characters) {
      return text;
    }
    int space = text.lastIndexOf(' ', characters);
    int end = space > characters / 2 ? space : characters;
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
  }

  /** Returns a title, or the first words of an article without one. */
  public static String heading(Document document) {
    String heading = document.title().isBlank() ? document.text() : document.title();
    return heading.isBlank() ? "Untitled" : start(heading, 160);
  }

  /** Returns whose article it is. */
  public static String site(Document document) {
    return start(Sites.of(document).replaceFirst("^https?://(www\\.)?", ""), 60);
  }

  /** Returns a feature of the model as a reader would say it. */
  public static String feature(String word) {
    Matcher kind = KIND.matcher(word);
    return kind.matches() ? kind.group(2) + " (" + kind.group(1) + ")" : word;
  }

  /** Returns a tag's size in a cloud, from 1 to 6, by the logarithm of its count. */
  public static int size(int articles, int least, int most) {
    double range = Math.log((double) most / least);
    return range == 0
        ? SIZES / 2
        : 1 + (int) Math.round((SIZES - 1) * Math.log((double) articles / least) / range);
  }
}
