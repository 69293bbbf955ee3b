package dev.folktag.classifiers.input;

import dev.folktag.core.FeatureExtractor;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The words to keep out of a model. It acts on the vocabulary during training, so the model need
 * not store the very words that it must not hold.
 *
 * @param excluded words as people write them
 * @param keep a test of words as the model would store them
 */
public record WordFilter(List<String> excluded, @Nullable Predicate<String> keep) {
  /** Returns a test of features: a pair, title word or URL token fails if a word of it does. */
  public Predicate<String> forFeaturesOf(FeatureExtractor extractor) {
    if (excluded.isEmpty() && keep == null) {
      return feature -> true;
    }
    Set<String> forms = new HashSet<>();
    for (String word : excluded) {
      forms.add(word.strip().toLowerCase(Locale.ROOT));
      forms.add(word.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""));
      forms.addAll(extractor.words(word));
    }
    return feature -> {
      int kind = feature.indexOf(':');
      for (String word : feature.substring(kind + 1).split(" ", -1)) {
        // The tokens of addresses are not stemmed.
        boolean inflected = kind >= 0 && extractor.words(word).stream().anyMatch(forms::contains);
        if (inflected
            || forms.contains(word.toLowerCase(Locale.ROOT))
            || (keep != null && !keep.test(word))) {
          return false;
        }
      }
      return true;
    };
  }
}
