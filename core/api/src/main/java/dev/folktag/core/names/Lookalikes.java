package dev.folktag.core.names;

import java.lang.Character.UnicodeBlock;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Brings names that a reader cannot tell apart to one spelling. */
final class Lookalikes {
  /** With the blank Braille pattern. */
  private static final String SPACES = "\\p{IsWhite_Space}\\u2800";

  /** Controls, format characters, fillers and variation selectors. */
  private static final String UNSEEN =
      "\\p{Cc}\\p{Cf}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u3164\\uFFA0"
          + "\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}";

  private static final Pattern BLANK = Pattern.compile("[" + SPACES + UNSEEN + "]*+");
  private static final Pattern GAP = Pattern.compile("[" + SPACES + "]++");

  /** Group 1 stays: the unseen letters after a black flag say whose flag it is. */
  private static final Pattern INVISIBLE =
      Pattern.compile("(\\x{1F3F4}[\\x{E0020}-\\x{E007F}]++)|[" + UNSEEN + "]");

  private Lookalikes() {}

  static boolean isBlank(String name) {
    return name.isEmpty() || (!isVisibleAscii(name.charAt(0)) && BLANK.matcher(name).matches());
  }

  static String fold(String name) {
    if (isPlain(name)) {
      return name;
    }
    String visible = INVISIBLE.matcher(GAP.matcher(name).replaceAll(" ")).replaceAll("$1");
    StringBuilder plain = new StringBuilder();
    Marks.capped(visible).codePoints().forEach(c -> plain.append(plain(c)));
    return GAP.matcher(plain).replaceAll(" ").replace('‐', '-').replace('’', '\'');
  }

  /** NFKC, except where it changes the meaning: 10² is not 102. */
  private static String plain(int c) {
    String written = Character.toString(c);
    return Character.getType(c) == Character.OTHER_NUMBER
            || UnicodeBlock.SUPERSCRIPTS_AND_SUBSCRIPTS.equals(UnicodeBlock.of(c))
        ? written
        : Normalizer.normalize(written, Normalizer.Form.NFKC);
  }

  private static boolean isPlain(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) != ' ' && !isVisibleAscii(name.charAt(i))) {
        return false;
      }
    }
    return !name.contains("  ");
  }

  private static boolean isVisibleAscii(char c) {
    return c > ' ' && c <= '~';
  }
}
