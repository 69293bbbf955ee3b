package dev.folktag.eval.roc;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Checks and sorts the scores that curves are made from. */
final class Scores {
  private Scores() {}

  static void check(double[] scores, boolean[] truth) {
    if (scores.length != truth.length) {
      throw new IllegalArgumentException(
          "there are " + scores.length + " scores but " + truth.length + " truths");
    }
    for (int i = 0; i < scores.length; i++) {
      if (Double.isNaN(scores[i])) {
        throw new IllegalArgumentException("the score at index " + i + " is NaN");
      }
    }
  }

  /** Returns the scores of the positive documents, or of the negative ones, in ascending order. */
  static double[] sorted(double[] scores, boolean[] truth, boolean positive) {
    double[] chosen = new double[scores.length];
    int size = 0;
    for (int i = 0; i < scores.length; i++) {
      if (truth[i] == positive) {
        chosen[size++] = scores[i];
      }
    }
    Arrays.sort(chosen, 0, size);
    return Arrays.copyOf(chosen, size);
  }

  /** Returns the positives' distinct scores, descending. */
  static double[] thresholds(double[] scores, boolean[] truth) {
    double[] ascending = sorted(scores, truth, true);
    int last = ascending.length - 1;
    return IntStream.iterate(last, i -> i >= 0, i -> i - 1)
        .filter(i -> i == last || ascending[i] < ascending[i + 1])
        .mapToDouble(i -> ascending[i])
        .toArray();
  }

  /** Returns the index of the first threshold that a score reaches, or their number if none. */
  static int firstPassed(double[] thresholds, double score) {
    int low = 0;
    int high = thresholds.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (score >= thresholds[middle]) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
