package dev.folktag.classifiers;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.core.names.TagNames;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How a model chooses among its ranked tags. A policy changes which tags are given, never their
 * probabilities. It is immutable, and is saved with the model.
 */
public final class Policy {
  private enum Goal {
    BEST_F1,
    PRECISION,
    MIN_PROBABILITY
  }

  private final Goal goal;
  private final double level;
  private final int most;
  private final SortedMap<String, Double> thresholds;

  private Policy(Goal goal, double level, int most, SortedMap<String, Double> thresholds) {
    this.goal = goal;
    this.level = level;
    this.most = most;
    this.thresholds = thresholds;
  }

  private static Policy of(Goal goal, double level) {
    return new Policy(goal, level, Integer.MAX_VALUE, Collections.emptySortedMap());
  }

  /** Balances wrong tags against missed ones. This is the default. */
  public static Policy bestF1() {
    return of(Goal.BEST_F1, 0);
  }

  /**
   * Gives as many tags as it can while this share of all the tags given is right, as measured on
   * held-out documents. If they never reached the target, gives only tags at least that probable.
   */
  public static Policy precision(double target) {
    return of(Goal.PRECISION, fraction("precision", target));
  }

  /** Chooses the tags with at least this probability. */
  public static Policy minProbability(double probability) {
    return of(Goal.MIN_PROBABILITY, fraction("probability", probability));
  }

  /** Chooses the best {@code k} tags, however improbable. */
  public static Policy top(int k) {
    return minProbability(0).atMost(k);
  }

  /** Returns this policy with a limit on the tags of one document. */
  public Policy atMost(int k) {
    if (k < 0) {
      throw new IllegalArgumentException("k must not be negative, but is " + k);
    }
    return new Policy(goal, level, k, thresholds);
  }

  /** Returns this policy with minimum probabilities of their own for some tags. */
  public Policy withThresholds(Map<String, Double> byTag) {
    SortedMap<String, Double> all = new TreeMap<>(thresholds);
    byTag.forEach((tag, p) -> all.put(TagNames.clean(tag), fraction("the threshold of " + tag, p)));
    return new Policy(goal, level, most, all);
  }

  private static double fraction(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException(name + " must be from 0 to 1, not " + value);
    }
    return value;
  }

  /** Returns the threshold of tags that have none of their own. */
  double threshold(ModelParts parts) {
    return switch (goal) {
      case BEST_F1 -> parts.defaultThreshold();
      case PRECISION -> parts.calibration().forecast().precisionThreshold(level);
      case MIN_PROBABILITY -> level;
    };
  }

  OptionalDouble precisionTarget() {
    return goal == Goal.PRECISION ? OptionalDouble.of(level) : OptionalDouble.empty();
  }

  boolean fixesThreshold() {
    return goal == Goal.MIN_PROBABILITY;
  }

  Map<String, Double> thresholds() {
    return thresholds;
  }

  int most() {
    return most;
  }

  void write(SectionWriter out) throws IOException {
    out.section("PLCY");
    out.writeString(goal.name());
    out.writeDouble(level);
    out.writeCount(most);
    out.writeCount(thresholds.size());
    for (Map.Entry<String, Double> threshold : thresholds.entrySet()) {
      out.writeString(threshold.getKey());
      out.writeDouble(threshold.getValue());
    }
  }

  static Policy read(SectionReader in) throws IOException {
    in.section("PLCY");
    Policy policy =
        new Policy(
            in.readConstant(Goal.values()),
            in.readFraction("its policy's level"),
            in.readCount(),
            new TreeMap<>());
    for (int left = in.readCount(); left > 0; left--) {
      policy.thresholds.put(in.readString(), in.readFraction("a threshold of its policy"));
    }
    return policy;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Policy that
        && goal == that.goal
        && Double.compare(level, that.level) == 0
        && most == that.most
        && thresholds.equals(that.thresholds);
  }

  @Override
  public int hashCode() {
    return Objects.hash(goal, level, most, thresholds);
  }

  @Override
  public String toString() {
    String base =
        switch (goal) {
          case BEST_F1 -> "best F1";
          case PRECISION -> "precision " + level;
          case MIN_PROBABILITY -> "probability at least " + level;
        };
    return base
        + (most == Integer.MAX_VALUE ? "" : ", at most " + most + " tags")
        + (thresholds.isEmpty() ? "" : ", thresholds " + thresholds);
  }
}
