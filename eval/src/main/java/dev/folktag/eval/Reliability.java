package dev.folktag.eval;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A reliability curve: how often tags of each probability were true.
 *
 * @param bins ten of equal width, lowest first, empty ones included
 */
public record Reliability(List<Bin> bins) {
  /** Copies the list. */
  public Reliability {
    bins = List.copyOf(bins);
  }

  /**
   * The predictions in one range of probability.
   *
   * @param from the range's lower end, which it includes
   * @param to its upper end, which only the last bin includes
   * @param predictions how many fell in it
   * @param hits how many of those were true
   * @param expectedHits the sum of their probabilities
   */
  public record Bin(double from, double to, long predictions, long hits, double expectedHits) {
    /** Returns the mean probability: the curve's x. */
    public double meanProbability() {
      return Ratio.of(expectedHits, (double) predictions);
    }

    /** Returns the share that was true: the curve's y. */
    public double shareTrue() {
      return Ratio.of((double) hits, (double) predictions);
    }

    private Bin plus(Bin other) {
      return new Bin(
          from,
          to,
          predictions + other.predictions,
          hits + other.hits,
          expectedHits + other.expectedHits);
    }
  }

  /** Bins probabilities, each from 0 to 1. */
  public static Reliability of(double[] probabilities, boolean[] truth) {
    Lengths.requireEqual("probabilities", probabilities.length, truth.length);
    CalibrationTally tally = new CalibrationTally();
    for (int i = 0; i < truth.length; i++) {
      tally.add(probabilities[i], truth[i]);
    }
    return tally.reliability();
  }

  /** Returns the expected calibration error: the mean gap between x and y, weighted by bin size. */
  public double error() {
    return Ratio.of(
        bins.stream().mapToDouble(bin -> Math.abs(bin.expectedHits - bin.hits)).sum(),
        bins.stream().mapToDouble(Bin::predictions).sum());
  }

  /** Returns the curve of these predictions and another fold's together. */
  public Reliability plus(Reliability other) {
    return new Reliability(
        IntStream.range(0, bins.size())
            .mapToObj(i -> bins.get(i).plus(other.bins.get(i)))
            .toList());
  }
}
