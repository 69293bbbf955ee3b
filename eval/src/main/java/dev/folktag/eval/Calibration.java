package dev.folktag.eval;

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
}
