package dev.folktag.core.folksonomy;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The curve documents = C × rank<sup>−α</sup>, fitted by least squares on logarithmic axes. It
 * describes the plot; it is no test of whether the tags follow a power law.
 *
 * @param coefficient C, the curve's height at rank 1
 * @param exponent α, which is 1 under Zipf's law and 0 when all tags are equally common
 * @param rSquared the share of the variance in log frequency that the curve explains
 */
public record PowerLaw(double coefficient, double exponent, double rSquared) {
  /** Returns the number of documents that the curve gives the tag of this rank, counted from 1. */
  public double documentsAt(int rank) {
    return coefficient * StrictMath.pow(rank, -exponent);
  }

  /** Fits two or more positive frequencies, in descending order. */
  static PowerLaw fit(int[] frequencies) {
    int count = frequencies.length;
    if (frequencies[0] == frequencies[count - 1]) {
      return new PowerLaw(frequencies[0], 0, 1);
    }
    double[] x = IntStream.rangeClosed(1, count).mapToDouble(StrictMath::log).toArray();
    double[] y = Arrays.stream(frequencies).mapToDouble(StrictMath::log).toArray();
    double slope = covariance(x, y) / covariance(x, x);
    double rSquared = slope * covariance(x, y) / covariance(y, y);
    return new PowerLaw(StrictMath.exp(mean(y) - slope * mean(x)), -slope, Math.min(1, rSquared));
  }

  private static double covariance(double[] x, double[] y) {
    double meanX = mean(x);
    double meanY = mean(y);
    double sum = 0;
    for (int i = 0; i < x.length; i++) {
      sum += (x[i] - meanX) * (y[i] - meanY);
    }
    return sum / x.length;
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).sum() / values.length;
  }
}
