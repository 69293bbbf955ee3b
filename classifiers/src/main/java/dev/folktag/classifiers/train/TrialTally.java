package dev.folktag.classifiers.train;

import dev.folktag.classifiers.model.Outcomes;
import java.util.function.IntPredicate;

/** Adds up how some of the tags of some trials turned out. */
final class TrialTally {
  private final IntPredicate counted;
  private final float[] given = new float[Outcomes.STEPS];
  private final float[] right = new float[Outcomes.STEPS];
  private double tags;
  private int documents;
  private double firstRight;
  private double firstWanted;

  /** Takes a test of the tags that count. */
  TrialTally(IntPredicate counted) {
    this.counted = counted;
  }

  void add(Trial trial, double[] probabilities) {
    int best = -1;
    for (int place = 0; place < probabilities.length; place++) {
      boolean counts = counted.test(trial.seen().tags()[place]);
      if (counts) {
        given[Outcomes.step(probabilities[place])] += trial.weight();
        right[Outcomes.step(probabilities[place])] += trial.right()[place] ? trial.weight() : 0;
      }
      // A tag that does not count earns nothing by being first, but can still be a mistake.
      if ((counts || !trial.right()[place])
          && (best < 0 || probabilities[place] > probabilities[best])) {
        best = place;
      }
    }
    int toFind = 0;
    for (int tag : trial.tags()) {
      toFind += counted.test(tag) ? 1 : 0;
    }
    documents++;
    tags += trial.weight() * toFind;
    firstRight += best >= 0 && trial.right()[best] ? trial.weight() : 0;
    firstWanted += toFind > 0 || trial.tags().length == 0 ? trial.weight() : 0;
  }

  int documents() {
    return documents;
  }

  double precisionAtOne() {
    return firstWanted > 0 ? firstRight / firstWanted : 0;
  }

  Outcomes outcomes() {
    Outcomes sums = new Outcomes(given.clone(), right.clone(), tags);
    for (int step = Outcomes.STEPS - 2; step >= 0; step--) {
      sums.given()[step] += sums.given()[step + 1];
      sums.right()[step] += sums.right()[step + 1];
    }
    return sums;
  }
}
