package dev.folktag.eval;

import dev.folktag.core.Corpus;
import dev.folktag.core.Tagger;
import dev.folktag.core.names.TagNames;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * How much a hit on each tag is worth, when people are likelier to leave out a rare tag than a
 * common one. After Jain, Prabhu and Varma (2016), a tag on n of N training documents weighs 1 +
 * (ln N − 1) ((B + 1) / (n + B))^A, and never less than 1.
 */
public final class Propensities {
  /** Gives every tag a weight of 1. */
  public static final Propensities UNIFORM = new Propensities(Map.of(), 1, TagNames::key);

  private final Map<String, Double> weightByKey;
  private final double unseenWeight;
  private final UnaryOperator<String> tagKey;

  private Propensities(
      Map<String, Double> weightByKey, double unseenWeight, UnaryOperator<String> tagKey) {
    this.weightByKey = weightByKey;
    this.unseenWeight = unseenWeight;
    this.tagKey = tagKey;
  }

  /** Counts a training corpus's tags, with the customary A = 0.55 and B = 1.5. */
  public static Propensities of(Corpus training) {
    return of(training, TagNames::key);
  }

  /** Counts tags that match by a tagger's own {@link Tagger#tagKey}, with the customary A and B. */
  public static Propensities of(Corpus training, UnaryOperator<String> tagKey) {
    return of(training, 0.55, 1.5, tagKey);
  }

  /** Counts a training corpus's tags, with an A and a B that are positive and finite. */
  public static Propensities of(Corpus training, double a, double b) {
    return of(training, a, b, TagNames::key);
  }

  /** Counts tags that match by a tagger's own {@link Tagger#tagKey}, with any A and B. */
  public static Propensities of(Corpus training, double a, double b, UnaryOperator<String> tagKey) {
    if (!(a > 0 && b > 0 && Double.isFinite(a + b))) {
      throw new IllegalArgumentException(
          "A and B must be positive and finite, not " + a + " and " + b);
    }
    Map<String, Double> byKey = new HashMap<>();
    long[] documents = {0};
    training.forEach(
        document -> {
          documents[0]++;
          document.tags().stream()
              .map(tagKey)
              .distinct()
              .forEach(key -> byKey.merge(key, 1.0, Double::sum));
        });
    double scale = Math.max(0, StrictMath.log((double) documents[0]) - 1);
    ToDoubleFunction<Double> weight = count -> 1 + scale * StrictMath.pow((b + 1) / (count + b), a);
    byKey.replaceAll((key, count) -> weight.applyAsDouble(count));
    return new Propensities(byKey, weight.applyAsDouble(0.0), tagKey);
  }

  /** Returns a tag's inverse propensity, which is greatest for one that training never saw. */
  public double weight(String tag) {
    return weightByKey.getOrDefault(tagKey.apply(tag), unseenWeight);
  }
}
