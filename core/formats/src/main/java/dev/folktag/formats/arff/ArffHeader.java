package dev.folktag.formats.arff;

import dev.folktag.formats.read.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * What an ARFF file declares before its rows.
 *
 * @param relation the whole {@code @relation} line, since MEKA's options are not always quoted
 */
record ArffHeader(String relation, List<ArffAttribute> attributes) {
  /** Reads up to and including {@code @data}. */
  static ArffHeader read(Lines lines) {
    String relation = "";
    List<ArffAttribute> attributes = new ArrayList<>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      ArffTokens tokens = new ArffTokens(line);
      if (tokens.atEnd()) {
        continue;
      }
      try {
        switch (tokens.word("a declaration").toLowerCase(Locale.ROOT)) {
          case "@relation" -> relation = line;
          case "@attribute" -> attributes.add(ArffAttribute.parse(tokens));
          case "@data" -> {
            tokens.requireEnd();
            return new ArffHeader(relation, attributes);
          }
          default -> throw new ArffTokens(line).expected("@relation, @attribute or @data");
        }
      } catch (IllegalArgumentException e) {
        throw lines.error(String.valueOf(e.getMessage()), e);
      }
    }
    throw lines.error("the file ends before @data", null);
  }

  List<String> names() {
    return attributes.stream().map(ArffAttribute::name).toList();
  }

  /** Returns the position of the attribute that an option names, preferring the exact spelling. */
  int position(String name) {
    List<String> names = names();
    if (names.contains(name)) {
      return names.indexOf(name);
    }
    return IntStream.range(0, names.size())
        .filter(i -> names.get(i).equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "no attribute is called " + Lines.quote(name) + "; " + summary()));
  }

  /** Lists the attributes for a message. Labels tend to be at either end of thousands. */
  String summary() {
    List<String> names = new ArrayList<>(names().stream().map(Lines::quote).toList());
    if (names.size() > 20) {
      names.subList(10, names.size() - 10).clear();
      names.add(10, "...");
    }
    return "the attributes are " + String.join(", ", names);
  }
}
