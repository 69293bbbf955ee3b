package dev.folktag.formats.arff;

import dev.folktag.formats.read.Lines;
import org.jspecify.annotations.Nullable;

/**
 * The words and punctuation of one line of ARFF. Commas and white space both separate words, and
 * {@code %} starts a comment. A fault is an {@link IllegalArgumentException}.
 */
final class ArffTokens {
  private final String line;
  private int at;

  ArffTokens(String line) {
    this.line = line;
  }

  boolean atEnd() {
    while (at < line.length() && line.charAt(at) <= ' ') {
      at++;
    }
    return at == line.length() || line.charAt(at) == '%';
  }

  /** Consumes a mark if it comes next. */
  boolean accept(char mark) {
    boolean found = !atEnd() && line.charAt(at) == mark;
    at += found ? 1 : 0;
    return found;
  }

  /** Returns the next word, without its quotes; {@code what} is its name in errors. */
  String word(String what) {
    if (atEnd() || endsWord(line.charAt(at))) {
      throw expected(what);
    }
    int start = at++;
    if (line.charAt(start) == '\'' || line.charAt(start) == '"') {
      return quoted(line.charAt(start));
    }
    while (at < line.length() && !endsWord(line.charAt(at))) {
      at++;
    }
    return line.substring(start, at);
  }

  /** Returns the next word and passes the comma after it; null for a missing value, a bare "?". */
  @Nullable String value() {
    boolean mayBeMissing = !atEnd() && line.charAt(at) == '?';
    String word = word("a value");
    accept(',');
    return mayBeMissing && word.length() == 1 ? null : word;
  }

  void requireEnd() {
    if (!atEnd()) {
      throw expected("the end of the line");
    }
  }

  IllegalArgumentException expected(String what) {
    String found = atEnd() ? ", but the line ends" : ", not " + Lines.quote(line.substring(at));
    return new IllegalArgumentException("expected " + what + found);
  }

  private String quoted(char quote) {
    StringBuilder word = new StringBuilder();
    while (at < line.length()) {
      char c = line.charAt(at++);
      if (c == quote) {
        return word.toString();
      }
      word.append(c == '\\' && at < line.length() ? unescape(line.charAt(at++)) : c);
    }
    throw new IllegalArgumentException(
        "the quote before " + Lines.quote(word.toString()) + " is not closed on its line");
  }

  private static char unescape(char c) {
    return switch (c) {
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      default -> c;
    };
  }

  private static boolean endsWord(char c) {
    return c <= ' ' || c == ',' || c == '{' || c == '}' || c == '%';
  }
}
