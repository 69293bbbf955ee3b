package dev.folktag.classifiers.learn;

import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.tribuo.classification.liblinear.LibLinearClassificationTrainer;
import org.tribuo.classification.liblinear.LinearClassificationType;
import org.tribuo.classification.liblinear.LinearClassificationType.LinearType;

/**
 * Tribuo's linear SVM, one label at a time.
 *
 * @param hinge whether the loss is the hinge, and not its square
 * @param tolerance LIBLINEAR's stopping tolerance
 * @param smallestWeight weights nearer zero than this are dropped
 */
record TribuoSvm(boolean hinge, Cost cost, double tolerance, double smallestWeight)
    implements Learner {
  static final double TOLERANCE = 0.1;

  TribuoSvm(Cost cost) {
    this(false, cost, TOLERANCE, BlockedSvm.SMALLEST_WEIGHT);
  }

  @Override
  public String description() {
    return "linear SVM via Tribuo, " + (hinge ? "" : "squared ") + "hinge loss, C " + cost;
  }

  /** Several, only so that they share the cost of converting the rows. */
  @Override
  public int labelsPerProblem() {
    return 16;
  }

  @Override
  public Solution solve(Problem problem) {
    int[] copies = problem.rowsRepeatedByWeight(); // Tribuo ignores weights.
    FeatureNode[][] distinct = convert(problem.rows());
    FeatureNode[][] rows =
        Arrays.stream(copies).mapToObj(row -> distinct[row]).toArray(FeatureNode[][]::new);
    int features = problem.rows().columnCount();
    LinearType type = hinge ? LinearType.L2R_L1LOSS_SVC_DUAL : LinearType.L2R_L2LOSS_SVC_DUAL;
    RowTrainer trainer = new RowTrainer(type, cost.of(problem), tolerance);
    List<Classifier> classifiers = new ArrayList<>();
    for (int[] label : problem.positives()) {
      int[] positives =
          IntStream.range(0, copies.length)
              .filter(i -> Arrays.binarySearch(label, copies[i]) >= 0)
              .toArray();
      Workers.checkInterrupted();
      if (positives.length == 0 || positives.length == rows.length) {
        // Given one class, Tribuo learns nonsense without complaint.
        classifiers.add(new Classifier(Weights.NONE, positives.length == 0 ? -1 : 1));
        continue;
      }
      long seed = Seeds.derive(problem.seed(), classifiers.size());
      double[] weights = trainer.weights(rows, features + 1, positives, seed);
      Weights.Builder own = new Weights.Builder();
      for (int feature = 0; feature < features; feature++) {
        if (Math.abs(weights[feature]) > smallestWeight) {
          own.add(feature, weights[feature]);
        }
      }
      classifiers.add(new Classifier(own.build(), (float) weights[features]));
    }
    return new Solution(classifiers);
  }

  /** LIBLINEAR numbers features from 1, in ascending order, with the bias as the last. */
  private static FeatureNode[][] convert(SparseMatrix rows) {
    FeatureNode bias = new FeatureNode(rows.columnCount() + 1, 1);
    FeatureNode[][] converted = new FeatureNode[rows.rowCount()][];
    for (int row = 0; row < converted.length; row++) {
      int start = rows.start(row);
      FeatureNode[] nodes = new FeatureNode[rows.end(row) - start + 1];
      for (int i = 0; i < nodes.length - 1; i++) {
        nodes[i] = new FeatureNode(rows.columns()[start + i] + 1, rows.values()[start + i]);
      }
      nodes[nodes.length - 1] = bias;
      Arrays.sort(nodes, Comparator.comparingInt(FeatureNode::getIndex));
      converted[row] = nodes;
    }
    return converted;
  }

  /** LIBLINEAR ignores interruption, but draws a number for each row of each pass. */
  private static final class InterruptibleRandom extends Random {
    private static final long serialVersionUID = 1;

    InterruptibleRandom(long seed) {
      super(seed);
    }

    @Override
    protected int next(int bits) {
      Workers.checkInterrupted();
      return super.next(bits);
    }
  }

  /** Hands Tribuo ready rows, since its public API would rebuild them from strings for each tag. */
  private static final class RowTrainer extends LibLinearClassificationTrainer {
    RowTrainer(LinearType type, double cost, double tolerance) {
      super(new LinearClassificationType(type), cost, 1000, tolerance);
    }

    double[] weights(FeatureNode[][] rows, int features, int[] positives, long seed) {
      // With labels of ±1, the weights point at +1 whichever comes first.
      double[] labels = new double[rows.length];
      Arrays.fill(labels, -1);
      for (int row : positives) {
        labels[row] = 1;
      }
      Parameter parameters = libLinearParams.clone();
      parameters.setRandom(new InterruptibleRandom(seed));
      Model model = trainModels(parameters, features, rows, new double[][] {labels}).get(0);
      return model.getFeatureWeights();
    }
  }
}
