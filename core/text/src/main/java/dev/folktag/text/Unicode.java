package dev.folktag.text;

import dev.folktag.core.names.Marks;
import java.text.Normalizer;
import java.util.Map;

/** Brings the different ways of encoding the same words to one. */
final class Unicode {
  /**
   * Letters that NFKC splits, but that dictionaries and stop words have whole: the vowel AM of Thai
   * and of Lao, and the Armenian "and".
   */
  private static final Map<String, String> WHOLE =
      Map.of("\u0E4D\u0E32", "\u0E33", "\u0ECD\u0EB2", "\u0EB3", "եւ", "և");

  private static final char ASCII = 128;
  private static final char ZERO_WIDTH_SPACE = 0x200B;
  private static final char ZERO_WIDTH_JOINER = 0x200D;

  private Unicode() {}

  /** Returns the text in NFKC, which also folds full and half widths and ligatures. */
  static String fold(String text) {
    return separateHangul(Normalizer.normalize(Marks.capped(simplify(text)), Normalizer.Form.NFKC));
  }

  /** Puts together again the letters that {@link #fold} should not have split. */
  static String rejoin(String folded) {
    String text = folded;
    for (Map.Entry<String, String> letter : WHOLE.entrySet()) {
      text = text.replace(letter.getKey(), letter.getValue());
    }
    return text;
  }

  private static String simplify(String text) {
    char[] simple = new char[text.length()];
    int length = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ASCII) {
        simple[length++] = c;
      } else if (Character.getType(c) != Character.FORMAT
          || (c >= ZERO_WIDTH_SPACE && c <= ZERO_WIDTH_JOINER)) {
        // Soft hyphens and direction marks are no part of a word's spelling.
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
    boolean inHangul = !text.isEmpty() && isHangul(text.charAt(0));
    for (int i = 1; i < text.length(); i++) {
      if (isHangul(text.charAt(i)) != inHangul) {
        inHangul = !inHangul;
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
