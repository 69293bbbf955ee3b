package dev.folktag.eval.roc;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The areas under each tag's curves, and the tags that have none.
 *
 * @param byTag the areas of the tags that had both positives and negatives; the order is kept
 * @param tagsWithoutPositives how many of the scorer's tags were on no document
 * @param tagsWithoutNegatives how many were on every document
 * @param unknownTags the true tags that the scorer does not have
 */
public record RocAreas(
    Map<String, Areas> byTag,
    int tagsWithoutPositives,
    int tagsWithoutNegatives,
    List<String> unknownTags) {
  /** Copies the collections. */
  public RocAreas {
    byTag = Collections.unmodifiableMap(new LinkedHashMap<>(byTag));
    unknownTags = List.copyOf(unknownTags);
  }

  /**
   * Three areas, none smaller than the one before.
   *
   * @param curve under the ROC curve of the tag's own classifier
   * @param hull under that curve's hull
   * @param hierarchicalHull under the hull over the parent's thresholds too; in a flat model, the
   *     same as {@code hull}
   */
  public record Areas(double curve, double hull, double hierarchicalHull) {}

  /** Returns the means over {@link #byTag}, or zeros if it is empty. */
  public Areas mean() {
    return new Areas(mean(Areas::curve), mean(Areas::hull), mean(Areas::hierarchicalHull));
  }

  private double mean(ToDoubleFunction<Areas> area) {
    return byTag.values().stream().mapToDouble(area).average().orElse(0);
  }
}
