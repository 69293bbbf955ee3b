package dev.folktag.classifiers.model;

/**
 * How held-out tags of each probability turned out, from which every threshold follows.
 *
 * @param given for each threshold in steps of 1 / {@value #STEPS}, the tags that reached it
 * @param right how many of those were right
 * @param tags how many true tags there were to find
 */
public record Outcomes(float[] given, float[] right, double tags) {
  public static final int STEPS = 500;

  /** Covers the chance that the held-out documents were easier than new ones will be. */
  private static final double SAFETY = 0.015;

  /** With few outcomes the best-F1 threshold leans on this many imagined tags, at F1 0.7. */
  private static final double PRIOR_TAGS = 40;

  /** Returns the step that a probability falls in. */
  public static int step(double probability) {
    return Math.min(STEPS - 1, (int) (probability * STEPS));
  }

  /** Returns the best F1 at any threshold. */
  double bestF1() {
    double best = 0;
    for (int step = 0; step < STEPS; step++) {
      best =
          Math.max(
              best, (2.0 * right[step] + 0.7 * PRIOR_TAGS) / (PRIOR_TAGS + tags + given[step]));
    }
    return best;
  }

  /**
   * Returns the lowest threshold at which precision was two standard errors above the target. If
   * there is none, it is the target itself, which true probabilities cannot miss.
   */
  double precisionThreshold(double target) {
    for (int step = 1; step < STEPS; step++) {
      if (given[step] > 0 && target < 1 && clears(step, target, 2)) {
        return (double) step / STEPS;
      }
    }
    return target;
  }

  /**
   * Returns the first threshold, from one on, at which precision was not clearly under a target.
   */
  double firstHolding(double target, double threshold) {
    int step = step(threshold);
    while (step < STEPS - 1 && !clears(step, target, -2)) {
      step++;
    }
    return Math.max(threshold, (double) step / STEPS);
  }

  /**
   * Returns the lowest output from which tags were right a little more often than SURE promises.
   */
  public double sureFrom() {
    int step = step(Calibrator.SURE);
    double needed = Calibrator.SURE + SAFETY;
    while (step < step(0.97) && !clears(step, needed, 1)) {
      step++;
    }
    return Math.max(Calibrator.SURE, (double) step / STEPS);
  }

  /** Whether precision from a step on is so many standard errors above a target. */
  private boolean clears(int step, double target, double errors) {
    return right[step]
        >= target * given[step] + errors * Math.sqrt(given[step] * target * (1 - target));
  }

  /** Returns the share of the tags at or above a threshold that were right. */
  public double precision(double threshold) {
    return right[step(threshold)] / Math.max(1, given[step(threshold)]);
  }

  /** Returns the share of the true tags that reached a threshold. */
  public double recall(double threshold) {
    return right[step(threshold)] / Math.max(1, tags);
  }
}
