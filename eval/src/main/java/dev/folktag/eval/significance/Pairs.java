package dev.folktag.eval.significance;

import dev.folktag.core.Tagger;
import dev.folktag.core.names.TagNames;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Decisions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.ContinuityCorrection;
import org.apache.commons.statistics.inference.PValueMethod;
import org.apache.commons.statistics.inference.TTest;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/** Two systems' figures on the same tags or folds, to be tested for a difference. */
public final class Pairs {
  private static final int MOST_FOR_EXACT = 50;

  private final double[] differences;

  private Pairs(double[] differences) {
    if (!Arrays.stream(differences).allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("every figure to compare must be finite");
    }
    this.differences = differences;
  }

  /** Pairs finite figures by index. */
  public static Pairs of(double[] first, double[] second) {
    if (first.length != second.length) {
      throw new IllegalArgumentException(
          "cannot pair " + first.length + " figures with " + second.length);
    }
    return new Pairs(
        IntStream.range(0, first.length).mapToDouble(i -> first[i] - second[i]).toArray());
  }

  /** Pairs a figure by tag, in any spelling, over the tags that both maps have. */
  public static <T> Pairs of(
      Map<String, T> first, Map<String, T> second, ToDoubleFunction<? super T> figure) {
    return of(first, second, figure, TagNames::key);
  }

  /** Pairs a figure over the tags of both maps, matched by a tagger's own {@link Tagger#tagKey}. */
  public static <T> Pairs of(
      Map<String, T> first,
      Map<String, T> second,
      ToDoubleFunction<? super T> figure,
      UnaryOperator<String> tagKey) {
    Map<String, T> secondByKey = new HashMap<>();
    second.forEach((tag, value) -> secondByKey.put(tagKey.apply(tag), value));
    DoubleStream.Builder differences = DoubleStream.builder();
    first.forEach(
        (tag, value) -> {
          T other = secondByKey.get(tagKey.apply(tag));
          if (other != null) {
            differences.add(figure.applyAsDouble(value) - figure.applyAsDouble(other));
          }
        });
    return new Pairs(differences.build().toArray());
  }

  /** Pairs a figure by tag, over the tags that both have and that were true at least once. */
  public static Pairs of(Decisions first, Decisions second, ToDoubleFunction<Confusion> figure) {
    return of(first, second, figure, TagNames::key);
  }

  /** Pairs a figure over the same tags, matched by a tagger's own {@link Tagger#tagKey}. */
  public static Pairs of(
      Decisions first,
      Decisions second,
      ToDoubleFunction<Confusion> figure,
      UnaryOperator<String> tagKey) {
    Map<String, Confusion> tested = new LinkedHashMap<>(first.byTag());
    tested.values().removeIf(tag -> tag.positives() == 0);
    return of(tested, second.byTag(), figure, tagKey);
  }

  /** Returns the mean of the first figure less the second, or 0 if there are no pairs. */
  public double meanDifference() {
    return Arrays.stream(differences).average().orElse(0);
  }

  /**
   * Runs Wilcoxon's signed-rank test on the pairs that differ; with none, p is 1. The p-value is
   * exact for up to 50 without tied ranks, and otherwise from the normal approximation, corrected
   * for ties but not for continuity.
   */
  public Significance wilcoxon() {
    double[] nonZero = Arrays.stream(differences).filter(difference -> difference != 0).toArray();
    int n = nonZero.length;
    if (n == 0) {
      return new Significance(0, 0, 1, 0);
    }
    // Not Commons Math's test of this name, which is wrong with zeros and ties.
    var result =
        WilcoxonSignedRankTest.withDefaults()
            .with(n <= MOST_FOR_EXACT ? PValueMethod.EXACT : PValueMethod.ASYMPTOTIC)
            .with(ContinuityCorrection.DISABLED)
            .test(nonZero);
    double above = result.getStatistic();
    double below = n * (n + 1.0) / 2 - above;
    return new Significance(
        n, Math.min(above, below), result.getPValue(), (int) Math.signum(above - below));
  }

  /**
   * Runs the paired t-test. With fewer than two pairs or no difference, p is 1; if all differ by
   * the same amount, t is infinite and p is 0.
   */
  public Significance tTest() {
    int n = differences.length;
    boolean constant =
        Arrays.stream(differences).allMatch(difference -> difference == differences[0]);
    int direction = (int) Math.signum(meanDifference());
    if (n < 2 || (constant && direction == 0)) {
      return new Significance(n, 0, 1, direction);
    }
    if (constant) {
      return new Significance(n, direction * Double.POSITIVE_INFINITY, 0, direction);
    }
    var result = TTest.withDefaults().test(differences);
    return new Significance(n, result.getStatistic(), result.getPValue(), direction);
  }
}
