package dev.folktag.classifiers.learn;

import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.core.features.InformationGain;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.core.internal.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Gives each label a problem of its own, over the features with the most information gain on its
 * parent's rows (Wirantono 2009, section 4.2). An SVM's rows are normalised after the selection.
 */
record SelectingLearner(Learner learner, int features) implements Learner {
  @Override
  public String description() {
    return learner.description() + ", on the best " + features + " features by information gain";
  }

  @Override
  public Kind kind() {
    return learner.kind();
  }

  @Override
  public boolean usesAncestors() {
    return learner.usesAncestors();
  }

  /** Several, only so that they share the counting of the rows. */
  @Override
  public int labelsPerProblem() {
    return 8;
  }

  @Override
  public Solution solve(Problem problem) {
    InformationGain gain = new InformationGain(problem.rows());
    List<Classifier> classifiers = new ArrayList<>();
    for (int[] positives : problem.positives()) {
      int[] subset = gain.best(positives, features);
      long seed = Seeds.derive(problem.seed(), classifiers.size());
      List<Problem.Totals> ancestors =
          problem.ancestors().stream().map(totals -> restrict(totals, subset)).toList();
      Problem own =
          new Problem(
              restrict(problem.rows(), subset),
              List.of(positives),
              problem.weights(),
              problem.keys(),
              problem.recency(),
              subset.length,
              ancestors,
              seed);
      classifiers.add(widen(learner.solve(own), subset));
    }
    return new Solution(classifiers);
  }

  private SparseMatrix restrict(SparseMatrix rows, int[] subset) {
    int[] numbers = new int[rows.columnCount()];
    Arrays.fill(numbers, -1);
    for (int i = 0; i < subset.length; i++) {
      numbers[subset[i]] = i;
    }
    SparseMatrix.Builder builder = new SparseMatrix.Builder(rows.entryCount());
    builder.addRenumbered(rows, numbers);
    SparseMatrix kept = builder.build(subset.length);
    return kind() == Kind.MARGIN
        ? FeatureWeights.fit(Weighting.unitLength(), kept, feature -> 1).apply(kept)
        : kept;
  }

  private static Problem.Totals restrict(Problem.Totals totals, int[] subset) {
    double[] kept =
        Arrays.stream(subset).mapToDouble(feature -> totals.byFeature()[feature]).toArray();
    return new Problem.Totals(kept, Arrays.stream(kept).sum());
  }

  /**
   * Restates a classifier over all the features, of which those outside its subset weigh nothing.
   */
  private Classifier widen(Solution solution, int[] subset) {
    Classifier classifier = solution.classifiers().get(0);
    double[] dense = solution.denseWeights(0, subset.length);
    Weights.Builder own = new Weights.Builder();
    for (int i = 0; i < subset.length; i++) {
      if (dense[i] != 0) {
        own.add(subset[i], dense[i]);
      }
    }
    return new Classifier(
        own.build(), 0, classifier.bias(), kind() == Kind.MARGIN ? subset : new int[0]);
  }
}
