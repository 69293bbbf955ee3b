package dev.folktag.text;

import java.util.Arrays;

/**
 * Overwrites e-mail addresses and long numbers with spaces. It works on the text, since tokens no
 * longer show which pieces belonged together.
 */
final class PersonalData {
  private static final int LONG_NUMBER_DIGITS = 7;

  /** Enough for the " - " or ") " between the groups of a telephone number. */
  private static final int MAX_GAP = 3;

  /** From here on, scripts put no space between an address and the words around it. */
  private static final char FIRST_CJK = 0x2E80;

  private PersonalData() {}

  /** Takes the text as a string too, which is far quicker to search. */
  static void blankAddresses(String source, char[] text) {
    for (int at = source.indexOf('@'); at >= 0; at = source.indexOf('@', at + 1)) {
      blankAddress(text, source.length(), at);
    }
  }

  static void blankNumbers(char[] text, int length) {
    int i = 0;
    while (i < length) {
      i = Character.isDigit(text[i]) ? blankNumber(text, length, i) : i + 1;
    }
  }

  private static void blankAddress(char[] text, int length, int at) {
    int start = at;
    while (start > 0 && isWordPartOr("._-+%'", text[start - 1])) {
      start--;
    }
    int end = at + 1;
    boolean hasDomain = false; // which a version, as in react@18.2.0, has not
    for (; end < length && isWordPartOr("._-", text[end]); end++) {
      hasDomain |= text[end - 1] == '.' && Character.isLetter(text[end]);
    }
    if (start < at && hasDomain) {
      Arrays.fill(text, start, end, ' ');
    }
  }

  /** Blanks the number that starts here if it is long, and returns where to look for the next. */
  private static int blankNumber(char[] text, int length, int start) {
    int digits = 0;
    int end = start;
    for (int i = start; i < length && i - end <= MAX_GAP; i++) {
      if (Character.isDigit(text[i])) {
        digits++;
        end = i + 1;
      } else if (!isSeparator(text[i]) || (text[i] == ' ' && text[i - 1] == ',')) {
        break;
      }
    }
    if (digits < LONG_NUMBER_DIGITS || (digits == 8 && isSpanOfYears(text, start, end))) {
      return end;
    }
    // Letters joined to it belong to the same identifier, as in an account number or a hash.
    while (start > 0 && isWordPart(text[start - 1])) {
      start--;
    }
    while (end < length && isWordPart(text[end]) && !Character.isDigit(text[end])) {
      end++;
    }
    Arrays.fill(text, start, end, ' ');
    return end;
  }

  /** A span such as 1939-1945 says much about a subject, and is seldom a telephone number. */
  private static boolean isSpanOfYears(char[] text, int start, int end) {
    return end - start == 9
        && isYear(text, start)
        && isDash(text[start + 4])
        && isYear(text, start + 5);
  }

  private static boolean isYear(char[] text, int start) {
    return text[start] == '1' || (text[start] == '2' && text[start + 1] == '0');
  }

  private static boolean isDash(char c) {
    return Character.getType(c) == Character.DASH_PUNCTUATION;
  }

  private static boolean isSeparator(char c) {
    return Character.isWhitespace(c) || "./()_,;'+−".indexOf(c) >= 0 || isDash(c);
  }

  private static boolean isWordPartOr(String symbols, char c) {
    return isWordPart(c) || symbols.indexOf(c) >= 0;
  }

  private static boolean isWordPart(char c) {
    return c < FIRST_CJK && Character.isLetterOrDigit(c);
  }
}
