package dev.folktag.core.names;

/**
 * Keeps {@link java.text.Normalizer} linear. It sorts each run of combining marks in time quadratic
 * in the run's length.
 */
public final class Marks {
  /**
   * The longest run in Unicode's stream-safe format (UAX #15), and more than any language needs.
   */
  private static final int MAX_RUN = 30;

  private Marks() {}

  /** Returns the text less the marks that follow 30 others. */
  public static String capped(String text) {
    if (!mayHaveLongRun(text)) {
      return text;
    }
    StringBuilder kept = new StringBuilder();
    int copied = 0;
    int run = 0;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      int next = i + Character.charCount(c);
      run = isMark(c) ? run + 1 : 0;
      if (run > MAX_RUN) {
        kept.append(text, copied, i);
        copied = next;
      }
      i = next;
    }
    return copied == 0 ? text : kept.append(text, copied, text.length()).toString();
  }

  /** Such a run would cover one of the places that this looks at. */
  private static boolean mayHaveLongRun(String text) {
    for (int i = MAX_RUN; i < text.length(); i += MAX_RUN) {
      if (isMark(text.codePointAt(text.offsetByCodePoints(i + 1, -1)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    // The half-width voicing signs of katakana are letters until they are normalised.
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || c == 0xFF9E
        || c == 0xFF9F;
  }
}
