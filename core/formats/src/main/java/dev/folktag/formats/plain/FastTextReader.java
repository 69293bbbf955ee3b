package dev.folktag.formats.plain;

import dev.folktag.core.Document;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Reads a document from each line, in which a word such as {@code __label__cats} is a tag. */
public final class FastTextReader implements DocumentReader {
  private static final String PREFIX = "__label__";
  private static final String SPACES = " \t\f\u000B\0";
  private static final String NO_BREAK_SPACE = "\u00A0";

  private final Lines lines;
  private long rows;

  /** Starts at the first line. */
  public FastTextReader(Source source) {
    lines = source.lines();
  }

  /** Returns whether a word of the text is a label. */
  public static boolean hasLabel(String text) {
    for (int at = text.indexOf(PREFIX); at >= 0; at = text.indexOf(PREFIX, at + 1)) {
      if (at == 0 || Character.isWhitespace(text.charAt(at - 1))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public @Nullable Document next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (!line.isBlank()) {
        try {
          return parse(line, rows++);
        } catch (IllegalArgumentException e) {
          lines.reject(String.valueOf(e.getMessage()), e);
        }
      }
    }
    return null;
  }

  private static Document parse(String line, long number) {
    List<String> tags = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    // No-break spaces hold a label's words together, unless a pasted line has no other kind.
    String spaces = line.contains(" ") || line.contains("\t") ? SPACES : SPACES + NO_BREAK_SPACE;
    for (StringTokenizer words = new StringTokenizer(line, spaces); words.hasMoreTokens(); ) {
      String word = words.nextToken();
      if (!word.contains(PREFIX)) {
        text.append(text.isEmpty() ? "" : " ").append(word);
      } else if (word.lastIndexOf(PREFIX) > 0) {
        throw new IllegalArgumentException(
            "a space must come before " + PREFIX + " in " + Lines.quote(word));
      } else if (word.equals(PREFIX)) {
        throw new IllegalArgumentException("a name must follow " + PREFIX + ", with no space");
      } else {
        tags.add(word.substring(PREFIX.length()));
      }
    }
    return Document.builder(Long.toString(number)).text(text.toString()).tags(tags).build();
  }
}
