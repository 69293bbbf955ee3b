package dev.folktag.formats.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a Netscape bookmark file wherever a bookmark or folder starts. */
final class NetscapeSplitter {
  enum Kind {
    PREAMBLE,
    BOOKMARK,
    FOLDER
  }

  /** What follows the name of an entry's opening tag, up to the next entry. */
  record Piece(Kind kind, long line, StringBuilder text, boolean cutOff) {}

  private static final int LONGEST_START = 1_000;
  private static final Pattern START = Pattern.compile("(?i)<DT>\\s{0,900}+<(?:(A)|H3)(?=[\\s>])");
  private static final Pattern POCKET_START = Pattern.compile("(?i)<LI>\\s{0,900}+<(A)(?=\\s)");
  private static final Pattern LIST_END = Pattern.compile("(?i)</DL>");
  private static final Pattern POCKET_LINK_END = Pattern.compile("(?i)</A>");
  private static final Pattern POCKET_LIST_END = Pattern.compile("(?i)</UL>");

  private final Source source;
  private final boolean pocket;
  private final Pattern entryStart;
  private final Reader in;
  private final char[] buffer = new char[8192];
  private final StringBuilder unread = new StringBuilder();
  private @Nullable Kind kind = Kind.PREAMBLE;
  private long line = 1;

  NetscapeSplitter(Source source) {
    this.source = source;
    String head = source.head();
    pocket = Markup.isPocket(source);
    entryStart = pocket ? POCKET_START : START;
    Matcher first = entryStart.matcher(head);
    // A title or description may mention an encoding too.
    String preamble = first.find() ? head.substring(0, first.start()) : head;
    in = source.text(Markup.encoding(source, Html.declaredCharset(preamble.getBytes(UTF_8))));
  }

  /** Returns the next piece, or null after the last. */
  @Nullable Piece next() {
    if (kind == null) {
      return null;
    }
    Matcher start = entryStart.matcher(unread);
    boolean found = start.find();
    while (!found) {
      int searched = Math.max(0, unread.length() - LONGEST_START);
      if (!readMore()) {
        break;
      }
      found = start.find(searched);
    }
    String text = unread.substring(0, found ? start.start() : unread.length());
    boolean cutOff = false;
    if (!found) {
      // Servers and mail programs append scripts and footers after the last list.
      int listEnd = lastEnd(pocket ? POCKET_LIST_END : LIST_END, text);
      cutOff = listEnd < 0 && kind != Kind.PREAMBLE;
      text = listEnd < 0 ? text : text.substring(0, listEnd);
    }
    if (pocket) {
      // Pocket has no notes, and its headings say only what has been read.
      Matcher linkEnd = POCKET_LINK_END.matcher(text);
      text = linkEnd.find() ? text.substring(0, linkEnd.end()) : text;
    }
    Piece piece = new Piece(kind, line, new StringBuilder(text.replaceAll("\r\n?", "\n")), cutOff);
    int end = found ? start.end() : unread.length();
    kind = !found ? null : start.group(1) != null ? Kind.BOOKMARK : Kind.FOLDER;
    line += (unread.substring(0, end) + ".").lines().count() - 1;
    unread.delete(0, end);
    return piece;
  }

  /** Returns the line that the pieces so far end on. */
  long line() {
    return line;
  }

  boolean isPocket() {
    return pocket;
  }

  private static int lastEnd(Pattern pattern, String text) {
    return pattern.matcher(text).results().mapToInt(MatchResult::end).max().orElse(-1);
  }

  private boolean readMore() {
    if (unread.length() > Limits.RECORD_LENGTH) {
      throw source.error(line, Limits.TOO_LONG);
    }
    try {
      int count = in.read(buffer);
      unread.append(buffer, 0, Math.max(count, 0));
      return count >= 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
