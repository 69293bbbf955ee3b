package dev.folktag.formats.tables;

import dev.folktag.formats.read.Lines;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a list that a program printed into one cell: JSON's, Python's, NumPy's, R's, Postgres's or
 * {@code <a> <b>}. The result is made of lists, maps, strings and {@link Bare} words.
 */
final class Literals {
  private static final int MAX_DEPTH = 20;

  /** Round brackets count only before a quote, since "(none)" may be a tag. */
  private static final Pattern OPENING =
      Pattern.compile(
          "(?s)[\\[{].*[\\]}]$|[\\[{]\\s*+[\"'{]|\\w*+\\(\\s*+(u?[\"']|\\[)|(set)?\\(\\)$");

  private static final Pattern QUOTED = Pattern.compile("(?s)([\"']).*\\1");
  private static final Pattern START = Pattern.compile("[\\[{]|[\\w.]*+\\((?=\\s*+u?[\"'\\[)])");
  private static final Pattern QUOTE = Pattern.compile("u?[\"']");
  private static final Pattern WORD = Pattern.compile("[^,;|\\]}\\n]++");
  private static final Pattern WORD_IN_ROUND = Pattern.compile("[^,)]++");
  private static final Pattern GAP = Pattern.compile("[\\h\\v,;|]*+");
  private static final Pattern COLON = Pattern.compile("\\s*+:\\s*+");
  private static final Pattern NUMBERS = Pattern.compile("\\d[\\d.]*+\\s[\\d.\\s]++");
  private static final Pattern ANGLES = Pattern.compile(">[\\h\\v,;|]*+<");
  private static final Pattern ESCAPE =
      Pattern.compile("(?s)\\\\(?:u(\\p{XDigit}{4})|x(\\p{XDigit}{2})|(.))");

  /** A number, Boolean or other word that stood without quotes. */
  record Bare(String text) {}

  private final String cell;
  private final Matcher matcher;
  private int at;

  private Literals(String cell) {
    this.cell = cell;
    matcher = GAP.matcher(cell);
  }

  /**
   * Returns what a stripped cell holds, or nothing if it is plain text.
   *
   * @throws IllegalArgumentException if it is a broken list
   */
  static Optional<Object> parse(String cell) {
    if (cell.startsWith("<") && cell.endsWith(">")) {
      return Optional.of(List.of(ANGLES.split(cell.substring(1, cell.length() - 1), -1)));
    }
    if (QUOTED.matcher(cell).matches()) {
      return parse("[" + cell + "]");
    }
    if (!OPENING.matcher(cell).lookingAt()) {
      return Optional.empty();
    }
    Literals parser = new Literals(cell);
    Object value = parser.value(0, WORD);
    parser.require(parser.at == cell.length());
    return Optional.of(value);
  }

  private Object value(int depth, Pattern word) {
    if (take(START)) {
      require(depth < MAX_DEPTH);
      boolean isCall = matcher.group().length() > 1;
      Object group = group(depth + 1, "]})".charAt("[{(".indexOf(cell.charAt(at - 1))));
      // Such as np.str_('a') and array(['a']), which only wrap a value.
      return isCall && group instanceof List<?> list && list.size() == 1 ? list.get(0) : group;
    }
    if (take(QUOTE)) {
      return string(cell.charAt(at - 1));
    }
    require(take(word));
    return new Bare(matcher.group().strip());
  }

  private Object group(int depth, char end) {
    List<Object> items = new ArrayList<>();
    Map<String, Object> pairs = new LinkedHashMap<>();
    while (take(GAP) && at < cell.length() && cell.charAt(at) != end) {
      Object item = value(depth, end == ')' ? WORD_IN_ROUND : WORD);
      if (item instanceof String key && take(COLON)) {
        pairs.put(key, value(depth, WORD));
      } else if (!(item instanceof Bare bare)) {
        items.add(item);
      } else if (end == ']' && NUMBERS.matcher(bare.text()).matches()) {
        bare.text()
            .transform(Pattern.compile("\\s+")::splitAsStream)
            .map(Bare::new)
            .forEach(items::add);
      } else if (!bare.text().startsWith("dtype=")) {
        // NumPy prints "..." in place of the middle of a long list.
        require(!bare.text().startsWith("...") && !(end == '}' && bare.text().contains(": ")));
        items.add(bare);
      }
    }
    require(at++ < cell.length() && (items.isEmpty() || pairs.isEmpty()));
    return pairs.isEmpty() ? items : pairs;
  }

  private String string(char quote) {
    int start = at;
    while (at < cell.length() && cell.charAt(at) != quote) {
      at += cell.charAt(at) == '\\' ? 2 : 1;
    }
    require(at < cell.length());
    return ESCAPE
        .matcher(cell.substring(start, at++))
        .replaceAll(
            escape -> {
              String hex = escape.group(1) != null ? escape.group(1) : escape.group(2);
              return Matcher.quoteReplacement(
                  hex != null
                      ? Character.toString(Integer.parseInt(hex, 16))
                      : escape.group(3).replaceAll("[nrt]", " "));
            });
  }

  private boolean take(Pattern pattern) {
    boolean found = matcher.usePattern(pattern).region(at, cell.length()).lookingAt();
    at = found ? matcher.end() : at;
    return found;
  }

  private void require(boolean wellFormed) {
    if (!wellFormed) {
      throw new IllegalArgumentException(
          "a list must be like [\"a\", \"b\"], not " + Lines.quote(cell));
    }
  }
}
