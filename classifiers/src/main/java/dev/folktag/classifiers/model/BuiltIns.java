package dev.folktag.classifiers.model;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.features.Weighting;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.hierarchy.Similarity;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Folktag's own learners, weightings and hierarchy methods, by the names that model files use.
 * Whatever does not come back equal from its name is the caller's own.
 */
public final class BuiltIns {
  public static final Map<String, Weighting> WEIGHTINGS =
      Map.of(
          "TF_IDF", Weighting.tfIdf(),
          "PLAIN_TF_IDF", Weighting.plainTfIdf(),
          "NONE", Weighting.none(),
          "UNIT_LENGTH", Weighting.unitLength());

  /** Another learner's description, and its limit on features. */
  public static final Pattern ON_BEST_FEATURES =
      Pattern.compile("(.+), on the best (\\d+) features by information gain");

  private static final Pattern ON_BALANCED_SAMPLES =
      Pattern.compile("(.+), on balanced samples, Platt scaling at (the real|an even) class ratio");

  /** Bounds the recursion that a file can cause. */
  private static final int LONGEST_NAME = 1000;

  private BuiltIns() {}

  static boolean has(Object value) {
    if (value instanceof Learner learner) {
      return learner.equals(learner(learner.description()));
    }
    return value instanceof HierarchyMethod.Supplied
        || value.equals(method(value.toString()))
        || WEIGHTINGS.containsValue(value);
  }

  public static @Nullable Learner learner(String description) {
    return orNull(BuiltIns::parseLearner, description);
  }

  public static @Nullable HierarchyMethod method(String name) {
    return orNull(BuiltIns::parseMethod, name);
  }

  private static <T> @Nullable T orNull(Function<String, T> parser, String name) {
    try {
      return name.length() > LONGEST_NAME ? null : parser.apply(name);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      return null;
    }
  }

  private static Learner parseLearner(String text) {
    Matcher best = ON_BEST_FEATURES.matcher(text);
    if (best.matches()) {
      return parseLearner(best.group(1)).onBestFeatures(Integer.parseInt(best.group(2)));
    }
    Matcher balanced = ON_BALANCED_SAMPLES.matcher(text);
    if (balanced.matches()) {
      return parseLearner(balanced.group(1))
          .onBalancedSamples(balanced.group(2).equals("the real"));
    }
    int space = text.lastIndexOf(' ');
    String value = text.substring(space + 1);
    return switch (value.equals("automatic") ? text : text.substring(0, space)) {
      case "blocked linear SVM, squared hinge loss, C automatic" -> Learner.svm();
      case "blocked linear SVM, squared hinge loss, C" -> Learner.svm(Double.parseDouble(value));
      case "linear SVM via Tribuo, squared hinge loss, C automatic" -> Learner.tribuoSvm();
      case "linear SVM via Tribuo, hinge loss, C" ->
          Learner.tribuoHingeSvm(Double.parseDouble(value));
      case "multinomial Naive Bayes, smoothing" -> Learner.naiveBayes(Double.parseDouble(value));
      case "multinomial Naive Bayes, shrinkage" ->
          Learner.shrunkNaiveBayes(Double.parseDouble(value));
      default -> throw new IllegalArgumentException(text);
    };
  }

  private static HierarchyMethod parseMethod(String text) {
    String[] words = text.split(" ", -1);
    return switch (words[0]) {
      case "flat" -> HierarchyMethod.flat();
      case "wirantono" -> HierarchyMethod.wirantono();
      case "modularity" -> HierarchyMethod.modularity();
      case "taxonomy" -> HierarchyMethod.taxonomy(Double.parseDouble(words[1]));
      case "balanced" ->
          HierarchyMethod.balanced(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
      case "clustered" ->
          HierarchyMethod.clustered(
              Similarity.valueOf(words[1]), Integer.parseInt(words[2]), Integer.parseInt(words[3]));
      default -> throw new IllegalArgumentException(text);
    };
  }
}
