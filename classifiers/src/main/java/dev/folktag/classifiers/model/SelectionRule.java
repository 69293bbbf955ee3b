package dev.folktag.classifiers.model;

import java.util.SortedMap;

/**
 * How tags are chosen from a ranking; the content of the API's {@code Policy}.
 *
 * @param level the precision or probability that the goal asks for
 * @param most the most tags for one document
 * @param thresholds the tags that have their own
 */
public record SelectionRule(
    Goal goal, double level, int most, SortedMap<String, Double> thresholds) {
  /** What the threshold of the other tags is chosen for. */
  public enum Goal {
    BEST_F1,
    PRECISION,
    MIN_PROBABILITY
  }
}
