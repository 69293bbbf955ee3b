package dev.folktag.classifiers.features;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.FeatureExtractor;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The words to keep out of a model. They are compared by digest, so that a model can remember the
 * very words that it must not hold.
 *
 * @param excluded words as people write them
 * @param digests the words that an earlier model excluded, as the digests of their forms
 * @param keep a test of words as the model would store them
 */
public record WordFilter(
    List<String> excluded, Set<Long> digests, @Nullable Predicate<String> keep) {
  private static final Pattern PIECE = Pattern.compile("[\\p{L}\\p{M}]+|\\p{N}+");

  /** What text features put before a word. Any other prefix may be a word itself. */
  private static final Pattern KIND = Pattern.compile("^(title|url|link|date):");

  /** The longest run of pieces that is looked up, which keeps the work linear. */
  private static final int MOST_PIECES = 8;

  /** Returns the digests of every excluded word: as written, without punctuation, and stemmed. */
  public Set<Long> digestsFor(FeatureExtractor extractor) {
    Set<Long> all = new HashSet<>(digests);
    for (String word : excluded) {
      all.add(digest(word.strip()));
      all.add(digest(String.join("", pieces(word))));
      extractor.words(word).forEach(stem -> all.add(digest(stem)));
    }
    all.remove(digest(""));
    return all;
  }

  /** Returns a test of features: a pair, title word or URL token fails if a word of it does. */
  public Predicate<String> forFeaturesOf(FeatureExtractor extractor) {
    Set<Long> all = digestsFor(extractor);
    if (all.isEmpty() && keep == null) {
      return feature -> true;
    }
    Predicate<String> listed = form -> all.contains(digest(form));
    // The tokens of addresses, and the pieces of a compound, are not stemmed.
    Predicate<String> inflected =
        listed.or(form -> extractor.words(form).stream().anyMatch(listed));
    return feature -> {
      int kind = feature.indexOf(':');
      List<String> stored = List.of(feature.substring(kind + 1).split(" ", -1));
      if (keep != null && !stored.stream().allMatch(keep)) {
        return false;
      }
      for (String word : KIND.matcher(feature).replaceFirst("").split(" ", -1)) {
        List<String> pieces = pieces(word);
        boolean compound = !pieces.equals(List.of(word));
        if ((kind >= 0 ? inflected : listed).test(word)
            || (compound && (pieces.stream().anyMatch(inflected) || hasRun(pieces, listed)))) {
          return false;
        }
      }
      return true;
    };
  }

  /** Finds "acme.io" in "www.acme.io", and "r2d2" in "r2d2_old". */
  private static boolean hasRun(List<String> pieces, Predicate<String> listed) {
    for (int from = 0; from < pieces.size(); from++) {
      for (int to = from + 2; to <= Math.min(pieces.size(), from + MOST_PIECES); to++) {
        if (listed.test(String.join("", pieces.subList(from, to)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<String> pieces(String word) {
    return PIECE.matcher(word).results().map(MatchResult::group).toList();
  }

  /** The prefix keeps it out of published tables of digests. It does not stop a guess. */
  private static long digest(String form) {
    byte[] text = ("folktag excludes " + form.toLowerCase(Locale.ROOT)).getBytes(UTF_8);
    try {
      return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text)).getLong();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }
}
