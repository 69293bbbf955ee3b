package dev.folktag.classifiers.learn;

import dev.folktag.classifiers.learn.Platt.Scores;
import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.internal.Seeds;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Ohkura's tagger (section 3): a classifier learned from a balanced sample, with Platt's sigmoid
 * folded into its weights, so that its score is log odds.
 *
 * @param realRatio whether the sigmoid is fitted at the corpus's class ratio, and not the sample's
 */
record BalancedLearner(Learner learner, boolean realRatio) implements Learner {
  private static final int FOLDS = 3;
  private static final int MOST_NEGATIVES = 10_000;

  @Override
  public String description() {
    return learner.description()
        + ", on balanced samples, Platt scaling at "
        + (realRatio ? "the real" : "an even")
        + " class ratio";
  }

  @Override
  public Kind kind() {
    return learner.kind();
  }

  @Override
  public Solution solve(Problem problem) {
    return new Solution(
        problem.positives().stream().map(positives -> classifier(problem, positives)).toList());
  }

  private Classifier classifier(Problem problem, int[] positives) {
    BalancedSample sample = BalancedSample.of(problem, positives, problem.seed());
    DenseClassifier classifier = DenseClassifier.learn(learner, sample.problem());
    Platt sigmoid = sigmoid(problem, positives, sample, classifier);
    Weights.Builder weights = new Weights.Builder();
    for (int i = 0; i < sample.features().length; i++) {
      if (classifier.weights()[i] != 0) {
        weights.add(sample.features()[i], sigmoid.slope() * classifier.weights()[i]);
      }
    }
    return new Classifier(
        weights.build(), (float) (sigmoid.slope() * classifier.bias() + sigmoid.intercept()));
  }

  private Platt sigmoid(
      Problem problem, int[] positives, BalancedSample sample, DenseClassifier classifier) {
    int[] keys = sample.problem().keys();
    int[] folds = new int[keys.length];
    for (int row = 1; row < folds.length; row++) {
      // Near copies have one key, and stay in one fold.
      folds[row] = (folds[row - 1] + (keys[row] == keys[row - 1] ? 0 : 1)) % FOLDS;
    }
    double[] scores = sample.crossValidate(learner, row -> folds[row]);
    int[] labelled = sample.problem().positives().get(0);
    double[] yes = IntStream.of(labelled).mapToDouble(row -> scores[row]).toArray();
    double[] no =
        IntStream.of(Ints.complement(labelled, scores.length))
            .mapToDouble(row -> scores[row])
            .toArray();
    if (!realRatio) {
      return rising(new Scores(yes, 1), new Scores(no, 1));
    }
    // The sample's few negatives miss the near misses that decide precision, so more are scored.
    int rows = problem.rows().rowCount();
    int[] seen =
        IntStream.concat(Arrays.stream(positives), Arrays.stream(sample.rows()))
            .distinct()
            .sorted()
            .toArray();
    DenseClassifier wide = classifier.widen(sample.features(), problem.rows().columnCount());
    int[] unseen = BalancedSample.draw(MOST_NEGATIVES, rows, seen, Seeds.derive(problem.seed(), 1));
    DoubleStream more = IntStream.of(unseen).mapToDouble(row -> wide.score(problem.rows(), row));
    double[] all = DoubleStream.concat(Arrays.stream(no), more).toArray();
    return rising(
        new Scores(yes, positives.length / Math.max(1.0, yes.length)),
        new Scores(all, (rows - positives.length) / Math.max(1.0, all.length)));
  }

  /** A tag of one or two documents can come out backwards; its scores then say nothing. */
  private static Platt rising(Scores positives, Scores negatives) {
    Platt fit = Platt.fit(positives, negatives);
    return fit.slope() > 0 ? fit : Platt.prior(positives, negatives);
  }
}
