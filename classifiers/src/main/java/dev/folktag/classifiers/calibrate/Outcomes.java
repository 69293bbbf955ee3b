package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.rank.Calibrator;
import java.io.IOException;
import java.util.List;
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

  static Outcomes of(List<Trial> trials, List<double[]> probabilities) {
    float[] given = new float[STEPS];
    float[] right = new float[STEPS];
    double tags = 0;
    double firstRight = 0;
    double total = 0;
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      total += trial.weight();
      tags += trial.weight() * trial.tags();
      firstRight += tally(trial, probabilities.get(i), given, right) ? trial.weight() : 0;
    }
    for (int step = STEPS - 2; step >= 0; step--) {
      given[step] += given[step + 1];
      right[step] += right[step + 1];
    }
    return new Outcomes(given, right, tags, trials.size(), total > 0 ? firstRight / total : 0);
  }

  /** Counts one document's tags, and returns whether its best was right. */
  private static boolean tally(Trial trial, double[] probabilities, float[] given, float[] right) {
    boolean[] truth = trial.right();
    int best = 0;
    for (int place = 0; place < truth.length; place++) {
      given[step(probabilities[place])] += trial.weight();
      right[step(probabilities[place])] += truth[place] ? trial.weight() : 0;
      best = probabilities[place] > probabilities[best] ? place : best;
    }
    return truth.length > 0 && truth[best];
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
  public double precisionThreshold(double target) {
    for (int step = 1; step < STEPS; step++) {
      if (given[step] > 0 && target < 1 && clears(step, target, 2)) {
        return (double) step / STEPS;
      }
    }
    return target;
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

  public void write(SectionWriter out) throws IOException {
    out.section("HELD");
    out.writeFloats(given);
    out.writeFloats(right);
    out.writeDouble(tags);
    out.writeCount(documents);
    out.writeDouble(firstRight);
  }

  public static Outcomes read(SectionReader in) throws IOException {
    in.section("HELD");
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
