package dev.folktag.classifiers.learn;

import org.apache.commons.math3.util.FastMath;

/**
 * Platt's (1999) sigmoid: the log odds of a score are slope × score + intercept. It is fitted by
 * Newton's method with backtracking, to targets that are smoothed so that separable scores do not
 * give certainty.
 */
record Platt(double slope, double intercept) {
  private static final int MOST_STEPS = 100;
  private static final double SMALLEST_STEP = 1e-8;

  /** Scores of one class, each standing for so many documents. */
  record Scores(double[] values, double weight) {
    double total() {
      return values.length * weight;
    }
  }

  /** The log loss, with its first and second derivatives. */
  private static final class Sums {
    double loss;
    double bySlope;
    double byIntercept;
    double slope2 = 1e-9;
    double both;
    double intercept2 = 1e-9;
  }

  /** Returns the sigmoid that ignores the score. */
  static Platt prior(Scores positives, Scores negatives) {
    return new Platt(0, FastMath.log((positives.total() + 1) / (negatives.total() + 1)));
  }

  static Platt fit(Scores positives, Scores negatives) {
    Platt fit = prior(positives, negatives);
    Sums here = fit.sums(positives, negatives);
    for (int step = 0; step < MOST_STEPS; step++) {
      double determinant = here.slope2 * here.intercept2 - here.both * here.both;
      double slopeStep =
          (here.both * here.byIntercept - here.intercept2 * here.bySlope) / determinant;
      double interceptStep =
          (here.both * here.bySlope - here.slope2 * here.byIntercept) / determinant;
      Platt next = fit;
      Sums there = here;
      for (double length = 1; !(there.loss < here.loss) && length > SMALLEST_STEP; length /= 2) {
        next = new Platt(fit.slope + length * slopeStep, fit.intercept + length * interceptStep);
        there = next.sums(positives, negatives);
      }
      if (!(there.loss < here.loss * (1 - 1e-10))) {
        break;
      }
      fit = next;
      here = there;
    }
    return fit;
  }

  private Sums sums(Scores positives, Scores negatives) {
    Sums sums = new Sums();
    add(positives, (positives.total() + 1) / (positives.total() + 2), sums);
    add(negatives, 1 / (negatives.total() + 2), sums);
    return sums;
  }

  private void add(Scores scores, double target, Sums sums) {
    for (double score : scores.values) {
      double logOdds = slope * score + intercept;
      double tail = FastMath.exp(-Math.abs(logOdds));
      double probability = (logOdds > 0 ? 1 : tail) / (1 + tail);
      double error = scores.weight * (probability - target);
      double curvature = scores.weight * probability * (1 - probability);
      sums.loss +=
          scores.weight * (Math.max(0, logOdds) + FastMath.log(1 + tail) - target * logOdds);
      sums.bySlope += error * score;
      sums.byIntercept += error;
      sums.slope2 += curvature * score * score;
      sums.both += curvature * score;
      sums.intercept2 += curvature;
    }
  }
}
