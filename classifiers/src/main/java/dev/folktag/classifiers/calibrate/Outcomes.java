package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.rank.Calibrator;
import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * How held-out tags of each probability turned out, from which every threshold follows.
 *
 * @param given for each threshold in steps of 1 / {@value #STEPS}, the tags that reached it
 * @param right how many of those were right
 * @param tags how many true tags there were to find
 * @param firstRight the share of documents whose best tag was right
 */
public record Outcomes(
    float[] given, float[] right, double tags, int documents, double firstRight) {
  static final int STEPS = 500;

  /** Covers the chance that the held-out documents were easier than new ones will be. */
  private static final double SAFETY = 0.015;

  /** With few outcomes the best-F1 threshold leans on this many imagined tags, at F1 0.7. */
  private static final double PRIOR_TAGS = 40;

  /** Counts some of the tags of some of the trials. */
  static Outcomes of(
      List<Trial> trials,
      List<double[]> probabilities,
      Predicate<Trial> wanted,
      IntPredicate counted) {
    float[] given = new float[STEPS];
    float[] right = new float[STEPS];
    double tags = 0;
    double firstRight = 0;
    double total = 0;
    int documents = 0;
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      if (wanted.test(trial)) {
        long toFind = IntStream.of(trial.tags()).filter(counted).count();
        boolean first = tally(trial, probabilities.get(i), counted, given, right);
        documents++;
        tags += trial.weight() * toFind;
        firstRight += first ? trial.weight() : 0;
        total += toFind > 0 || trial.tags().length == 0 ? trial.weight() : 0;
      }
    }
    for (int step = STEPS - 2; step >= 0; step--) {
      given[step] += given[step + 1];
      right[step] += right[step + 1];
    }
    return new Outcomes(given, right, tags, documents, total > 0 ? firstRight / total : 0);
  }

  /** Counts one document's tags, and returns whether its best was right. */
  private static boolean tally(
      Trial trial, double[] probabilities, IntPredicate counted, float[] given, float[] right) {
    boolean[] truth = trial.right();
    int best = -1;
    for (int place = 0; place < truth.length; place++) {
      boolean counts = counted.test(trial.shortlisted()[place]);
      if (counts) {
        given[step(probabilities[place])] += trial.weight();
        right[step(probabilities[place])] += truth[place] ? trial.weight() : 0;
      }
      // A tag that does not count earns nothing by being first, but can still be a mistake.
      if ((counts || !truth[place]) && (best < 0 || probabilities[place] > probabilities[best])) {
        best = place;
      }
    }
    return best >= 0 && truth[best];
  }

  private static int step(double probability) {
    return Math.min(STEPS - 1, (int) (probability * STEPS));
  }

  /**
   * Returns the threshold with the best expected F1. For true probabilities that is half the best
   * F1 (Lipton et al. 2014), which is far steadier than the threshold at which the sample peaks.
   * Micro-F1 is flat around there, so this goes a tenth lower, where rare tags gain.
   */
  public double bestF1Threshold() {
    double best = 0;
    for (int step = 0; step < STEPS; step++) {
      best =
          Math.max(
              best, (2.0 * right[step] + 0.7 * PRIOR_TAGS) / (PRIOR_TAGS + tags + given[step]));
    }
    return best * 0.45;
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
  double sureFrom() {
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

  void write(SectionWriter out) throws IOException {
    out.writeFloats(given);
    out.writeFloats(right);
    out.writeDouble(tags);
    out.writeCount(documents);
    out.writeDouble(firstRight);
  }

  static Outcomes read(SectionReader in) throws IOException {
    Outcomes outcomes =
        new Outcomes(
            in.readFloats(), in.readFloats(), in.readDouble(), in.readCount(), in.readDouble());
    SectionReader.require(
        outcomes.given.length == STEPS && outcomes.right.length == STEPS,
        "its outcomes have the wrong shape");
    SectionReader.require(
        outcomes.tags >= 0
            && IntStream.range(0, STEPS)
                .allMatch(i -> outcomes.right[i] >= 0 && outcomes.right[i] <= outcomes.given[i]),
        "its outcomes do not add up");
    return outcomes;
  }
}
