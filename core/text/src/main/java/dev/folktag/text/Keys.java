package dev.folktag.text;

import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Overwrites keys, tokens and hashes with spaces. They are long, and often do what words and names
 * seldom do: pass between letters and digits, rise to a capital, or pile up consonants.
 *
 * <p>A key may hold signs that also join words, as in a path. So a run of text is cut at its plain
 * words, and each stretch of the other parts is judged as a whole.
 */
final class Keys {
  private static final int MIN_LENGTH = 16;

  /** Random characters are odd one time in two, and those of names less than one in five. */
  private static final int CHARACTERS_PER_ODDITY = 4;

  /** With nothing odd but consonants, it may well be a compound such as Geschichtsschreibung. */
  private static final int LETTERS_PER_ODDITY = 3;

  /** Keys whatever their luck: hexadecimal, a UUID, and the id of an AWS access key. */
  private static final Pattern KNOWN =
      Pattern.compile("\\p{XDigit}{16}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}|A[KS]IA[A-Z\\d]{16}");

  // A table, since branches on the kinds of characters are often mispredicted.
  private static final boolean[] IN_RUN = new boolean[128];

  static {
    for (char c = 0; c < IN_RUN.length; c++) {
      IN_RUN[c] = isLetterOrDigit(c) || "-_+/.".indexOf(c) >= 0;
    }
  }

  private Keys() {}

  static void blank(char[] text, int length) {
    // Reads back from where a long enough run would end, and so skips most of ordinary prose.
    for (int start = 0; start + MIN_LENGTH <= length; ) {
      int end = start + MIN_LENGTH;
      int from = end;
      while (from > start && isInRun(text[from - 1])) {
        from--;
      }
      if (from == start) {
        while (end < length && isInRun(text[end])) {
          end++;
        }
        blankRun(text, start, end);
        from = end;
      }
      start = from;
    }
  }

  private static void blankRun(char[] text, int start, int end) {
    if (isPlain(text, start, end)) {
      return;
    }
    int stretch = start;
    int part = start;
    for (int i = start; i <= end; i++) {
      if (i == end || !isLetterOrDigit(text[i])) {
        if (isWord(text, part, i)) {
          blankIfKey(text, stretch, part);
          stretch = i;
        }
        part = i + 1;
      }
    }
    blankIfKey(text, stretch, end);
  }

  /**
   * Spares most paths and names the work: all their parts are short, and have only small letters.
   */
  private static boolean isPlain(char[] text, int start, int end) {
    for (int i = start, part = 0; i < end; i++) {
      part = isLower(text[i]) ? part + 1 : 0;
      if (part == MIN_LENGTH || isUpper(text[i]) || isDigit(text[i])) {
        return false;
      }
    }
    return true;
  }

  private static boolean isWord(char[] text, int start, int end) {
    boolean beyondHex = false; // "face" may be part of a UUID.
    for (int i = start; i < end; i++) {
      if (i == start ? isDigit(text[i]) : !isLower(text[i])) {
        return false;
      }
      beyondHex |= !HexFormat.isHexDigit(text[i]);
    }
    return beyondHex && end - start > 2 && !isOdd(text, start, end, end - start);
  }

  private static void blankIfKey(char[] text, int start, int end) {
    if (end - start < MIN_LENGTH) {
      return;
    }
    int characters = 0;
    int longest = 0;
    int rises = 0;
    for (int i = start, part = 0; i < end; i++) {
      part = isLetterOrDigit(text[i]) ? part + 1 : 0;
      characters += part > 0 ? 1 : 0;
      longest = Math.max(longest, part);
      rises += part > 1 && isLower(text[i - 1]) && isUpper(text[i]) ? 1 : 0;
    }
    // Short parts in one case are names, however odd: x86_64-w64-mingw32.
    if (((longest >= MIN_LENGTH || rises > 1) && isOdd(text, start, end, characters))
        || KNOWN.matcher(CharBuffer.wrap(text, start, end - start)).find()) {
      Arrays.fill(text, start, end, ' ');
    }
  }

  private static boolean isOdd(char[] text, int start, int end, int characters) {
    int oddities = 0;
    int consonants = 0;
    boolean mixed = false;
    char before = ' ';
    for (int i = start; i < end; i++) {
      char c = text[i];
      // A capital that starts a syllable starts a word, as in XMLHttpRequest.
      boolean startsWord =
          isUpper(c) && i + 2 < end && isLower(text[i + 1]) && isLower(text[i + 2]);
      boolean rises = isLower(before) && isUpper(c);
      boolean changes =
          rises || (isLetterOrDigit(before) && isLetterOrDigit(c) && isDigit(before) != isDigit(c));
      if (c != 'h' || "cgpstCGPST".indexOf(before) < 0) { // Those pairs are one sound.
        consonants = !isConsonant(c) ? 0 : startsWord ? 1 : consonants + 1;
        oddities += consonants > 2 || (changes && !startsWord) ? (rises ? 2 : 1) : 0;
      }
      mixed |= changes;
      before = c;
    }
    return oddities * (mixed ? CHARACTERS_PER_ODDITY : LETTERS_PER_ODDITY) >= characters;
  }

  private static boolean isInRun(char c) {
    return c < IN_RUN.length && IN_RUN[c];
  }

  private static boolean isConsonant(char c) {
    return (isLower(c) || isUpper(c)) && "aeiouyAEIOUY".indexOf(c) < 0;
  }

  private static boolean isLetterOrDigit(char c) {
    return isLower(c) || isUpper(c) || isDigit(c);
  }

  private static boolean isLower(char c) {
    return c >= 'a' && c <= 'z';
  }

  private static boolean isUpper(char c) {
    return c >= 'A' && c <= 'Z';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
