package dev.folktag.eval;

import java.util.List;

/**
 * How far the probabilities of ranked tags can be taken at their word.
 *
 * @param error the expected calibration error: over ten bins of equal width, the gap between mean
 *     probability and the share that was true, weighted by each bin's size
 * @param confidentTags the number of ranked tags with a probability of at least {@link #CONFIDENT}
 * @param confidentPrecision the share of those that were true
 */
public record Calibration(double error, long confidentTags, double confidentPrecision) {
  /** The probability from which a tag counts as confident. */
  public static final double CONFIDENT = 0.9;

  static Calibration sum(List<Calibration> folds, Reliability pooled) {
    long tags = folds.stream().mapToLong(Calibration::confidentTags).sum();
    double hits =
        folds.stream()
            .mapToDouble(fold -> Math.rint(fold.confidentPrecision * (double) fold.confidentTags))
            .sum();
    return new Calibration(pooled.error(), tags, Ratio.of(hits, (double) tags));
  }
}
