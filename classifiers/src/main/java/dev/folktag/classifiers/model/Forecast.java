package dev.folktag.classifiers.model;

import java.util.List;

/**
 * How a model's tags are likely to turn out. An average over everything held out would flatter it
 * in two ways: a tag that most documents have is right without skill, and tomorrow's documents are
 * harder than a random sample of the past. So a precision must hold in each of several views.
 *
 * @param overall all held-out documents, without the tags that most documents have
 * @param others further views: with every tag, and of the newest documents alone
 */
public record Forecast(Outcomes overall, List<Outcomes> others) {
  /**
   * Returns the threshold with the best expected F1. For true probabilities that is half the best
   * F1 (Lipton et al. 2014), which is far steadier than the threshold at which the sample peaks.
   * Micro-F1 is flat around there, so this goes a little lower, where rare tags gain.
   */
  public double bestF1Threshold(Constant.Values constants) {
    return overall.bestF1() * constants.get(Constant.F1_SHARE);
  }

  /** Returns the lowest threshold at which a precision holds in every view. */
  double precisionThreshold(double target, Constant.Values constants) {
    double threshold = overall.precisionThreshold(target);
    double reserve = constants.get(Constant.DRIFT) * (1 - target);
    // A small view may never show enough. Tags from just under the target average well over it.
    double enough = Math.max(0, target - reserve / 10);
    for (Outcomes view : others) {
      double shown = Math.min(enough, view.precisionThreshold(target + reserve));
      threshold = view.firstHolding(target, Math.max(threshold, shown));
    }
    return threshold;
  }
}
