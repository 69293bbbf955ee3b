package dev.folktag.classifiers;

import dev.folktag.classifiers.model.SelectionRule;
import dev.folktag.classifiers.model.SelectionRule.Goal;
import dev.folktag.core.names.TagNames;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How a model chooses among its ranked tags. A policy changes which tags are given, never their
 * probabilities. It is immutable, and is saved with the model.
 */
public final class Policy {
  final SelectionRule rule;

  Policy(SelectionRule rule) {
    this.rule = rule;
  }

  private static Policy of(Goal goal, double level) {
    return new Policy(
        new SelectionRule(goal, level, Integer.MAX_VALUE, Collections.emptySortedMap()));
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
    return new Policy(new SelectionRule(rule.goal(), rule.level(), k, rule.thresholds()));
  }

  /** Returns this policy with minimum probabilities of their own for some tags. */
  public Policy withThresholds(Map<String, Double> byTag) {
    SortedMap<String, Double> all = new TreeMap<>(rule.thresholds());
    byTag.forEach((tag, p) -> all.put(TagNames.clean(tag), fraction("the threshold of " + tag, p)));
    return new Policy(new SelectionRule(rule.goal(), rule.level(), rule.most(), all));
  }

  private static double fraction(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException(name + " must be from 0 to 1, not " + value);
    }
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Policy that && rule.equals(that.rule);
  }

  @Override
  public int hashCode() {
    return rule.hashCode();
  }

  @Override
  public String toString() {
    String base =
        switch (rule.goal()) {
          case BEST_F1 -> "best F1";
          case PRECISION -> "precision " + rule.level();
          case MIN_PROBABILITY -> "probability at least " + rule.level();
        };
    return base
        + (rule.most() == Integer.MAX_VALUE ? "" : ", at most " + rule.most() + " tags")
        + (rule.thresholds().isEmpty() ? "" : ", thresholds " + rule.thresholds());
  }
}
