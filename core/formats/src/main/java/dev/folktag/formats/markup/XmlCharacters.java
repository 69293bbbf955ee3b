package dev.folktag.formats.markup;

import dev.folktag.core.Document;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Entities;

/**
 * Lets an XML parser read three things that feeds are full of and XML forbids: HTML's named
 * characters, bare ampersands and control characters. The last two pass as Unicode's 32
 * noncharacters for internal use, until they are restored.
 */
final class XmlCharacters extends Reader {
  private static final int FIRST_STAND_IN = 0xFDD0;

  /** A tab is allowed, so its stand-in is free. */
  private static final String AMPERSAND = Character.toString(FIRST_STAND_IN + '\t');

  private static final Pattern BARE_AMPERSAND =
      Pattern.compile("&(?![\\p{L}\\w#.:-]{1,37}+;|[\\p{L}\\w#.:-]{38})");
  private static final int CHUNK = 8192;
  private static final int LONGEST_REFERENCE = 40;
  private static final Pattern REFERENCE =
      Pattern.compile(
          "&(?!(?:lt|gt|amp|quot);)(?:([A-Za-z0-9]{2,32})|#0{0,6}(\\d\\d?)|#x0{0,6}(\\p{XDigit}{1,2}));");

  private final Reader text;
  private final char[] buffer = new char[CHUNK];
  private String ready = "";
  private String heldBack = "";
  private int position;

  XmlCharacters(Reader text) {
    this.text = text;
  }

  static String restoreAmpersands(String parsed) {
    return parsed.replace(AMPERSAND, "&");
  }

  static Document restore(Document parsed) {
    return parsed.toBuilder()
        .id(restore(parsed.id()))
        .title(restore(parsed.title()))
        .text(restore(parsed.text()))
        .tags(parsed.tags().stream().map(XmlCharacters::restore).toList())
        .url(restore(parsed.url()))
        .links(parsed.links().stream().map(XmlCharacters::restore).toList())
        .author(restore(parsed.author()))
        .site(restore(parsed.site()))
        .build();
  }

  private static String restore(String parsed) {
    char[] chars = parsed.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (isForbidden(chars[i] - FIRST_STAND_IN)) {
        chars[i] = (char) (chars[i] - FIRST_STAND_IN);
      }
    }
    return new String(chars);
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    while (position == ready.length()) {
      if (!fill()) {
        return -1;
      }
    }
    int count = Math.min(length, ready.length() - position);
    ready.getChars(position, position + count, into, offset);
    position += count;
    return count;
  }

  private boolean fill() throws IOException {
    int count = text.read(buffer);
    for (int i = 0; i < count; i++) {
      if (isForbidden(buffer[i])) {
        buffer[i] = (char) (FIRST_STAND_IN + buffer[i]);
      }
    }
    String chunk = heldBack + new String(buffer, 0, Math.max(count, 0));
    int ampersand = chunk.lastIndexOf('&');
    boolean mayContinue =
        count >= 0 && ampersand >= 0 && ampersand > chunk.length() - LONGEST_REFERENCE;
    int end = mayContinue ? ampersand : chunk.length();
    heldBack = chunk.substring(end);
    ready =
        REFERENCE
            .matcher(BARE_AMPERSAND.matcher(chunk.substring(0, end)).replaceAll(AMPERSAND))
            .replaceAll(reference -> Matcher.quoteReplacement(replacement(reference)));
    position = 0;
    return count >= 0 || !ready.isEmpty();
  }

  private static String replacement(MatchResult reference) {
    if (reference.group(1) != null) {
      String named = Entities.getByName(reference.group(1));
      // An ASCII character could be taken for markup.
      return named.isEmpty() || named.charAt(0) < 0x80 ? reference.group() : named;
    }
    int code =
        reference.group(2) != null
            ? Integer.parseInt(reference.group(2))
            : Integer.parseInt(reference.group(3), 16);
    return isForbidden(code) ? Character.toString(FIRST_STAND_IN + code) : reference.group();
  }

  private static boolean isForbidden(int c) {
    return c >= 0 && c < ' ' && c != '\t' && c != '\n' && c != '\r';
  }

  @Override
  public void close() {
    // The text belongs to whoever opened it.
  }
}
