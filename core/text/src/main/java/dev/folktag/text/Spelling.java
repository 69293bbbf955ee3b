package dev.folktag.text;

import dev.folktag.core.Document;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the stems in a feature's name back into the words of one document. */
final class Spelling implements UnaryOperator<String> {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  private final Map<String, String> written = new HashMap<>();

  Spelling(Document document, Function<String, List<String>> stemmer) {
    WORD.matcher(document.title() + " " + document.text())
        .results()
        .map(MatchResult::group)
        .distinct()
        .forEach(
            word -> {
              List<String> stems = stemmer.apply(word);
              if (stems.size() == 1) {
                written.putIfAbsent(stems.get(0), word);
              }
            });
  }

  @Override
  public String apply(String feature) {
    String stems =
        feature.startsWith(TokenFeatures.TITLE)
            ? feature.substring(TokenFeatures.TITLE.length())
            : feature;
    if (written.isEmpty()) {
      return stems;
    }
    return Arrays.stream(stems.split(" "))
        .map(stem -> written.getOrDefault(stem, stem))
        .collect(Collectors.joining(" "));
  }
}
