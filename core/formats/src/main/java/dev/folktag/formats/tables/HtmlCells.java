package dev.folktag.formats.tables;

import dev.folktag.formats.markup.Html;
import dev.folktag.formats.options.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** Tells HTML from plain text in a column that may hold either. */
public final class HtmlCells {
  /** The JSON key by which the writer says that a text only looks like HTML. */
  public static final String PLAIN = "text_is_plain";

  private static final String PLAIN_KEY = "contenttext";
  private static final Pattern TAG =
      Pattern.compile("<(/?)([a-zA-Z][a-zA-Z0-9]*+)(?=[\\s/>])(\\s++[a-z-]++=)?");

  /** What escaping leaves in no text. */
  private static final Pattern UNESCAPED =
      Pattern.compile("[<>\"]|&(?!(?:amp|lt|gt|quot|apos|#\\d++|#x\\p{XDigit}++);)");

  private HtmlCells() {}

  /** Returns whether one of HTML's elements is closed, has an attribute, or breaks a line. */
  public static boolean isHtml(String text) {
    if (text.indexOf('<') < 0) {
      return false;
    }
    Set<String> opened = new HashSet<>();
    for (Matcher tag = TAG.matcher(text); tag.find(); ) {
      String name = tag.group(2).toLowerCase(Locale.ROOT);
      if (Tag.isKnownTag(name)) {
        boolean isEnd = !tag.group(1).isEmpty();
        boolean leads = tag.start() == 0 && name.equals("p");
        if (isEnd ? opened.contains(name) : leads || name.equals("br") || tag.group(3) != null) {
          return true;
        }
        if (!isEnd) {
          opened.add(name);
        }
      }
    }
    return false;
  }

  /** Returns a cell that {@link #read} leaves as it is. */
  static Cell asPlain(Cell cell) {
    Column column = cell.column();
    return column.field() == Field.TEXT
        ? new Cell(new Column(Field.TEXT, PLAIN_KEY, column.rank()), cell.values(), cell.isList())
        : cell;
  }

  static boolean isHtmlText(Cell cell) {
    String key = cell.column().key();
    return cell.column().field() == Field.TEXT
        && (key.endsWith("html") || (!key.equals(PLAIN_KEY) && isHtml(cell.text())));
  }

  /** Resolves the character references of a title that is escaped throughout. */
  static Cell unescapeTitle(Cell cell) {
    return cell.column().field() == Field.TITLE && !UNESCAPED.matcher(cell.text()).find()
        ? Cell.of(cell.column(), Parser.unescapeEntities(cell.text(), false))
        : cell;
  }

  /** Returns the text and links of a cell, which is HTML if its column says so or it looks so. */
  static Html read(Column column, String text, String url) {
    if (column.key().endsWith("html")) {
      return Html.parse(text, url);
    }
    if (column.key().equals(PLAIN_KEY) || !isHtml(text)) {
      return new Html("", text, List.of());
    }
    return Html.parse(text.stripLeading().startsWith("<") ? text : escapeUnknown(text), url);
  }

  /** Prose with some markup, as in Markdown, does not escape the likes of {@code List<String>}. */
  private static String escapeUnknown(String text) {
    return TAG.matcher(text)
        .replaceAll(
            tag -> Tag.isKnownTag(tag.group(2).toLowerCase(Locale.ROOT)) ? "$0" : "&lt;$1$2$3");
  }
}
