package dev.folktag.core.names;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/** When two spellings are the same tag. */
public final class TagNames {
  private static final int DOTLESS_I = 0x131;
  private static final char NEXT_LINE = 0x85;
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private TagNames() {}

  /**
   * Returns a tag's identity, alike in every locale: its name as it looks, trimmed and case-folded.
   * Full widths, ligatures, invisible characters and kinds of space make no difference.
   */
  public static String key(String name) {
    return caseless(Lookalikes.fold(name));
  }

  /** Returns whether a name shows nothing, and so is no tag. */
  public static boolean isBlank(String name) {
    return Lookalikes.isBlank(name);
  }

  /**
   * Returns {@link #key}, or for tags that are exact ids, in which case matters, {@link #clean}.
   */
  public static UnaryOperator<String> identity(boolean exact) {
    return exact ? TagNames::clean : TagNames::key;
  }

  /**
   * Returns the identity of a model's tags. A model from before {@link #key} merged lookalikes may
   * hold some, or a blank tag. It keeps them apart, and ignores only case.
   */
  public static UnaryOperator<String> identity(boolean exact, Collection<String> tags) {
    Set<String> keys = new HashSet<>(Set.of(""));
    return exact || tags.stream().map(TagNames::key).allMatch(keys::add)
        ? identity(exact)
        : TagNames::caseless;
  }

  /** Returns the name in NFC, without spaces of any kind or byte order marks around it. */
  public static String clean(String name) {
    int start = 0;
    int end = name.length();
    while (start < end && isPadding(name.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(name.charAt(end - 1))) {
      end--;
    }
    String trimmed = name.substring(start, end);
    return isAscii(trimmed) ? trimmed : compose(trimmed);
  }

  private static String caseless(String name) {
    String clean = clean(name);
    if (isAscii(clean)) {
      return clean.toLowerCase(Locale.ROOT);
    }
    StringBuilder folded = new StringBuilder();
    clean.codePoints().forEach(c -> folded.append(fold(c)));
    return compose(folded.toString());
  }

  /** Leaves a name with too many marks as it is: without them, it could be another exact tag. */
  private static String compose(String name) {
    return Marks.capped(name).equals(name) ? Normalizer.normalize(name, Normalizer.Form.NFC) : name;
  }

  // The trip through upper case gives Unicode's full folding (ß is ss, ς is σ), except that it
  // would merge the Turkish ı with i.
  private static String fold(int codePoint) {
    String letter = Character.toString(codePoint);
    return codePoint == DOTLESS_I
        ? letter
        : letter.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  private static boolean isPadding(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == NEXT_LINE
        || c == BYTE_ORDER_MARK;
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return false;
      }
    }
    return true;
  }
}
