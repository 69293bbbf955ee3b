package dev.folktag.text;

import java.text.Normalizer;

/** Brings the different ways of encoding the same words to one. */
final class Unicode {
  /** The longest run of combining marks in Unicode's stream-safe format (UAX #15). */
  private static final int MAX_MARKS = 30;

  private static final char ZERO_WIDTH_SPACE = 0x200B;
  private static final char ZERO_WIDTH_JOINER = 0x200D;

  private Unicode() {}

  /** Returns the text in NFKC, which also folds full and half widths and ligatures. */
  static String fold(String text) {
    return separateHangul(Normalizer.normalize(simplify(text), Normalizer.Form.NFKC));
  }

  private static String simplify(String text) {
    char[] simple = new char[text.length()];
    int length = 0;
    int marks = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int type = Character.getType(c);
      if (type == Character.FORMAT && (c < ZERO_WIDTH_SPACE || c > ZERO_WIDTH_JOINER)) {
        continue; // Soft hyphens and direction marks are no part of a word's spelling.
      }
      // Normalising a run of marks takes time quadratic in its length.
      marks = type == Character.NON_SPACING_MARK ? marks + 1 : 0;
      if (marks <= MAX_MARKS) {
        simple[length++] = plain(c);
      }
    }
    return new String(simple, 0, length);
  }

  private static char plain(char c) {
    return switch (c) {
      case '’' -> '\'';
      case '♯' -> '#';
      case '™', '℠' -> ' '; // NFKC would make letters of them, joined to the name before.
      default -> c;
    };
  }

  /** Korean joins its particles to foreign words too, and the tokenizer would not part them. */
  private static String separateHangul(String text) {
    StringBuilder separated = new StringBuilder();
    int copied = 0;
    for (int i = 1; i < text.length(); i++) {
      if (isHangul(text.charAt(i - 1)) != isHangul(text.charAt(i))) {
        separated.append(text, copied, i).append(' ');
        copied = i;
      }
    }
    return copied == 0 ? text : separated.append(text, copied, text.length()).toString();
  }

  private static boolean isHangul(char c) {
    return c >= '가' && c <= '힣';
  }
}
