package dev.folktag.cli.measure;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

/**
 * The areas of a tag, or their means.
 *
 * @param roc under the ROC curve of the tag's own classifier
 * @param hull under the convex hull over the thresholds of that classifier and its ancestors
 */
public record Areas(double roc, double hull) {
  /** Stands for a tag that had no positives or no negatives. */
  public static final Areas NONE = new Areas(Double.NaN, Double.NaN);

  static Areas mean(Collection<Areas> all) {
    return new Areas(mean(all, Areas::roc), mean(all, Areas::hull));
  }

  private static double mean(Collection<Areas> all, ToDoubleFunction<Areas> area) {
    return all.stream().mapToDouble(area).average().orElse(Double.NaN);
  }
}
