package dev.folktag.formats.arff;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.folktag.formats.read.Lines;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * A column of an ARFF file, as its header declares it.
 *
 * @param values the position of each value of a nominal attribute, in order
 */
record ArffAttribute(String name, Kind kind, Map<String, Integer> values) {
  private static final Set<String> YES = Set.of("1", "true", "t", "yes", "y");
  private static final Set<String> NO = Set.of("0", "false", "f", "no", "n");

  enum Kind {
    NUMERIC,
    /** Nominal, with only values that mean yes or no. */
    FLAG,
    NOMINAL,
    STRING,
    DATE
  }

  /** Parses what follows {@code @attribute}. */
  static ArffAttribute parse(ArffTokens tokens) {
    String name = tokens.word("the attribute's name");
    if (tokens.accept('{')) {
      return nominal(name, tokens);
    }
    String type = tokens.word("the type of " + Lines.quote(name));
    return switch (type.toLowerCase(Locale.ROOT)) {
      case "numeric", "real", "integer" -> new ArffAttribute(name, Kind.NUMERIC, Map.of());
      case "string" -> new ArffAttribute(name, Kind.STRING, Map.of());
      case "date" -> new ArffAttribute(name, Kind.DATE, Map.of());
      default ->
          throw new IllegalArgumentException(
              (Lines.quote(name) + " must be numeric, string, date or a {list of values}, not ")
                  + Lines.quote(type));
    };
  }

  private static ArffAttribute nominal(String name, ArffTokens tokens) {
    Map<String, Integer> values = new LinkedHashMap<>();
    do {
      values.putIfAbsent(tokens.word("a value of " + Lines.quote(name)), values.size());
      tokens.accept(',');
    } while (!tokens.accept('}'));
    tokens.requireEnd();
    if (values.keySet().stream().allMatch(value -> isIn(YES, value) || isIn(NO, value))) {
      return new ArffAttribute(name, Kind.FLAG, values);
    }
    return new ArffAttribute(name, Kind.NOMINAL, values);
  }

  /** Returns what a sparse row means by leaving out a flag or a nominal attribute. */
  String firstValue() {
    return values.keySet().iterator().next();
  }

  /** Returns the number that a value of a numeric attribute or a flag stands for. */
  float number(String value) {
    if (kind == Kind.FLAG) {
      return isIn(YES, declared(value)) ? 1 : 0;
    }
    try {
      float number = NumberInput.parseFloat(value, /* useFastParser= */ true);
      if (Float.isFinite(number)) {
        return number;
      }
      throw badValue("a finite number", value);
    } catch (NumberFormatException e) {
      throw badValue("a number", value);
    }
  }

  /** Returns a value of a nominal attribute, if the header lists it. */
  String declared(String value) {
    position(value);
    return value;
  }

  int position(String value) {
    Integer position = values.get(value);
    if (position == null) {
      throw badValue("one of the values in its declaration", value);
    }
    return position;
  }

  IllegalArgumentException badValue(String wanted, String value) {
    return new IllegalArgumentException(
        Lines.quote(name) + " must be " + wanted + ", not " + Lines.quote(value));
  }

  private static boolean isIn(Set<String> words, String value) {
    return words.contains(value.toLowerCase(Locale.ROOT));
  }
}
