package dev.folktag.eval.roc;

import java.util.Arrays;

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
}
