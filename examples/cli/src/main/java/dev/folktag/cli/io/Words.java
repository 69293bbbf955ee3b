package dev.folktag.cli.io;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Figures as people read them, alike in every locale. */
public final class Words {
  private static final int EXAMPLES = 3;

  private Words() {}

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Returns "1 tag" or "2 tags". */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** Returns the first few items, and shows whether there are more. */
  public static String examples(List<String> items) {
    return items.size() <= EXAMPLES
        ? String.join(", ", items)
        : String.join(", ", items.subList(0, EXAMPLES)) + ", ...";
  }

  public static String percent(double fraction) {
    return String.format(Locale.ROOT, "%.2f%%", 100 * fraction);
  }

  public static String seconds(Duration time) {
    return String.format(Locale.ROOT, "%.2f s", time.toNanos() / 1e9);
  }
}
