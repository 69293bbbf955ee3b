package dev.folktag.classifiers.learn;

import static java.lang.StrictMath.log;

import dev.folktag.classifiers.learn.Problem.Totals;
import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Multinomial Naive Bayes (McCallum and Nigam 1998), each label against the rest.
 *
 * <p>A feature counted p times among the P counts of a label's rows, and n times among the N counts
 * of the other rows, with a pseudo-count α out of A for all features, weighs
 *
 * <pre>ln((p + α) / (P + A)) - ln((n + α) / (N + A))</pre>
 *
 * <p>Where p = 0 that is ln(α / (n + α)), which is the same for all siblings, plus a constant. So a
 * label stores weights only for the features of its own rows.
 *
 * @param smoothing every feature's α, without shrinkage
 * @param shrinkage if positive, it is A, and is shared out as the parent's counts are; the parent's
 *     own estimate is shrunk in the same way towards its ancestors'
 */
record NaiveBayes(double smoothing, double shrinkage) implements Learner {
  @Override
  public String description() {
    return "multinomial Naive Bayes, "
        + (usesAncestors() ? "shrinkage " + shrinkage : "smoothing " + smoothing);
  }

  @Override
  public Kind kind() {
    return Kind.LOG_ODDS;
  }

  @Override
  public boolean usesAncestors() {
    return shrinkage > 0;
  }

  @Override
  public int labelsPerProblem() {
    return Integer.MAX_VALUE;
  }

  @Override
  public Solution solve(Problem problem) {
    Totals totals = totals(problem.rows(), problem.weights());
    Totals prior = prior(problem, totals);
    Weights.Builder shared = new Weights.Builder();
    for (int feature = 0; feature < totals.byFeature().length; feature++) {
      shared.add(feature, sharedWeight(feature, totals, prior));
    }
    List<Classifier> classifiers = new ArrayList<>();
    int rows = problem.rows().rowCount();
    double documents = IntStream.range(0, rows).mapToDouble(row -> problem.weights()[row]).sum();
    for (int[] positives : problem.positives()) {
      Workers.checkInterrupted();
      classifiers.add(
          positives.length == 0 || positives.length == rows
              ? oneClass(positives.length > 0, rows, totals, prior)
              : classifier(problem, positives, documents, totals, prior));
    }
    return new Solution(classifiers, shared.build());
  }

  private Totals prior(Problem problem, Totals totals) {
    double[] pseudoCounts = new double[totals.byFeature().length];
    if (!usesAncestors()) {
      Arrays.fill(pseudoCounts, smoothing);
      return new Totals(pseudoCounts, smoothing * problem.vocabularySize());
    }
    Arrays.fill(pseudoCounts, shrinkage / problem.vocabularySize());
    List<Totals> levels = new ArrayList<>(problem.ancestors());
    levels.add(totals);
    for (Totals level : levels) {
      Arrays.setAll(
          pseudoCounts,
          f -> shrinkage * (level.byFeature()[f] + pseudoCounts[f]) / (level.all() + shrinkage));
    }
    return new Totals(pseudoCounts, shrinkage);
  }

  private static double sharedWeight(int feature, Totals totals, Totals prior) {
    double alpha = prior.byFeature()[feature];
    return log(alpha / (totals.byFeature()[feature] + alpha));
  }

  private static Classifier classifier(
      Problem problem, int[] positives, double documents, Totals totals, Totals prior) {
    SparseMatrix rows = problem.rows();
    double members = 0;
    FeatureRow counts = new FeatureRow();
    double inside = 0;
    for (int row : positives) {
      float weight = problem.weights()[row];
      members += weight;
      for (int i = rows.start(row); i < rows.end(row); i++) {
        counts.add(rows.columns()[i], weight * rows.values()[i]);
        inside += weight * rows.values()[i];
      }
    }
    Weights.Builder own = new Weights.Builder();
    for (int i = 0; i < counts.size(); i++) {
      int feature = counts.feature(i);
      double alpha = prior.byFeature()[feature];
      double outside = Math.max(0, totals.byFeature()[feature] - counts.value(i));
      own.add(
          feature,
          log((counts.value(i) + alpha) / (outside + alpha))
              - sharedWeight(feature, totals, prior));
    }
    double outside = Math.max(0, totals.all() - inside);
    double base = prior.all() > 0 ? log((outside + prior.all()) / (inside + prior.all())) : 0;
    double bias = log(members / Math.max(1e-6, documents - members));
    return new Classifier(own.build(), (float) base, (float) bias, new int[0]);
  }

  /** Always says yes, by cancelling the shared weights, or always no, as they are negative. */
  private static Classifier oneClass(boolean yes, int rows, Totals totals, Totals prior) {
    Weights.Builder own = new Weights.Builder();
    for (int feature = 0; yes && feature < totals.byFeature().length; feature++) {
      own.add(feature, -sharedWeight(feature, totals, prior));
    }
    return new Classifier(own.build(), (float) ((yes ? 1 : -1) * log(2.0 + rows)));
  }

  private static Totals totals(SparseMatrix rows, float[] weights) {
    double[] totals = new double[rows.columnCount()];
    double all = 0;
    for (int i = 0, row = 0; i < rows.entryCount(); i++) {
      while (i >= rows.end(row)) {
        row++;
      }
      if (rows.values()[i] < 0) {
        throw new FolktagException(
            "Naive Bayes needs counts, but a feature is " + rows.values()[i] + "; use an SVM");
      }
      totals[rows.columns()[i]] += weights[row] * rows.values()[i];
      all += weights[row] * rows.values()[i];
    }
    return new Totals(totals, all);
  }
}
