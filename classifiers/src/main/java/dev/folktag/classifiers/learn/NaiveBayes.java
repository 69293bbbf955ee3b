package dev.folktag.classifiers.learn;

import static java.lang.StrictMath.log;

import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.FeatureRow;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.List;

/**
 * Multinomial Naive Bayes (McCallum and Nigam 1998), each label against the rest.
 *
 * <p>With smoothing α over V features, a feature counted p times among the P counts of a label's
 * rows, and n times among the N counts of the other rows, weighs
 *
 * <pre>ln((p + α) / (P + αV)) - ln((n + α) / (N + αV))</pre>
 *
 * <p>Where p = 0 that is ln(α / (n + α)), which is the same for all siblings, plus a constant. So a
 * label stores weights only for the features of its own rows.
 */
record NaiveBayes(double smoothing) implements Learner {
  @Override
  public String description() {
    return "multinomial Naive Bayes, smoothing " + smoothing;
  }

  @Override
  public Kind kind() {
    return Kind.LOG_ODDS;
  }

  @Override
  public int labelsPerProblem() {
    return Integer.MAX_VALUE;
  }

  @Override
  public Solution solve(Problem problem) {
    double[] totals = totals(problem.rows());
    double all = 0;
    Weights.Builder shared = new Weights.Builder();
    for (int feature = 0; feature < totals.length; feature++) {
      shared.add(feature, log(smoothing / (totals[feature] + smoothing)));
      all += totals[feature];
    }
    List<Classifier> classifiers = new ArrayList<>();
    for (int[] positives : problem.positives()) {
      Workers.checkInterrupted();
      classifiers.add(classifier(problem, positives, totals, all));
    }
    return new Solution(classifiers, shared.build());
  }

  private Classifier classifier(Problem problem, int[] positives, double[] totals, double all) {
    SparseMatrix rows = problem.rows();
    int negatives = rows.rowCount() - positives.length;
    if (negatives == 0 || positives.length == 0) {
      return oneClass(totals, positives.length > 0 ? 1 : -1, rows.rowCount());
    }
    FeatureRow counts = new FeatureRow();
    double inside = 0;
    for (int row : positives) {
      for (int i = rows.start(row); i < rows.end(row); i++) {
        counts.add(rows.columns()[i], rows.values()[i]);
        inside += rows.values()[i];
      }
    }
    Weights.Builder own = new Weights.Builder();
    for (int i = 0; i < counts.size(); i++) {
      double total = totals[counts.feature(i)];
      double outside = Math.max(0, total - counts.value(i));
      double odds = (counts.value(i) + smoothing) / (outside + smoothing);
      own.add(counts.feature(i), log(odds * (total + smoothing) / smoothing));
    }
    double pseudoCounts = smoothing * problem.vocabularySize();
    double base = log((Math.max(0, all - inside) + pseudoCounts) / (inside + pseudoCounts));
    return new Classifier(
        own.build(), (float) base, (float) log((double) positives.length / negatives));
  }

  /** Always says yes, by cancelling the shared weights, or always no, as they are negative. */
  private Classifier oneClass(double[] totals, int sign, int rows) {
    Weights.Builder own = new Weights.Builder();
    for (int feature = 0; sign > 0 && feature < totals.length; feature++) {
      own.add(feature, log((totals[feature] + smoothing) / smoothing));
    }
    return new Classifier(own.build(), (float) (sign * log(2.0 + rows)));
  }

  private static double[] totals(SparseMatrix rows) {
    double[] totals = new double[rows.columnCount()];
    for (int i = 0; i < rows.entryCount(); i++) {
      if (rows.values()[i] < 0) {
        throw new FolktagException(
            "Naive Bayes needs counts, but a feature is " + rows.values()[i] + "; use an SVM");
      }
      totals[rows.columns()[i]] += rows.values()[i];
    }
    return totals;
  }
}
