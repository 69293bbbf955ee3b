package dev.folktag.classifiers.learn;

import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.classifiers.math.DualLanes;
import dev.folktag.classifiers.math.Lanes;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Dual coordinate descent for the L2-loss SVM (Hsieh et al. 2008), on up to sixteen labels at once.
 * For each label, with y = ±1, it minimises
 *
 * <pre>(|w|² + b²) / 2 + C Σ weight × max(0, 1 - y (w·x + b))²</pre>
 *
 * <p>by keeping w = Σ β x and b = Σ β, where a row's dual variable β has the sign of its y.
 */
final class DualDescent {
  private static final int MOST_PASSES = 1000;

  private final SparseMatrix rows;
  private final int labels;
  private final int[] keys;
  private final long seed;

  /** For each row, 1 / (2C × its weight): the loss's share of the dual's diagonal. */
  private final float[] ridges;

  /** For each row, a bit for each label that it has. */
  private final char[] positive;

  /** For each row, 1 over the dual's second derivative. */
  private final float[] stepSizes;

  /** A pass is cut into so many stretches, after each of which {@link #settle} sums the weights. */
  private final int stretches;

  private final float[] weights;
  private final DualLanes lanes;
  private double objective;
  private int settlings;

  DualDescent(Problem problem, double cost) {
    rows = problem.rows();
    labels = problem.labelCount();
    if (labels > Lanes.COUNT) {
      throw new IllegalArgumentException("a problem may have 16 labels at most, not " + labels);
    }
    stretches = Math.max(6, Math.min(32, rows.entryCount() / (2 * rows.columnCount() + 1)));
    keys = problem.keys();
    seed = problem.seed();
    ridges = new float[rows.rowCount()];
    lanes = new DualLanes(labels, rows.rowCount());
    weights = new float[Math.multiplyExact(rows.columnCount(), Lanes.COUNT)];
    positive = new char[rows.rowCount()];
    for (int label = 0; label < labels; label++) {
      for (int row : problem.positives().get(label)) {
        positive[row] |= (char) (1 << label);
      }
    }
    stepSizes = new float[rows.rowCount()];
    for (int row = 0; row < stepSizes.length; row++) {
      ridges[row] = (float) (0.5 / (cost * problem.weights()[row]));
      stepSizes[row] = 1 / (squaredLength(row) + 1 + ridges[row]);
    }
  }

  /** Makes passes over some rows until one adds less than this share to the objective. */
  void converge(int[] subset, double tolerance) {
    RowOrder order = RowOrder.of(subset, keys);
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      double before = objective;
      pass(order, pass, () -> {});
      if (objective - before <= tolerance * objective) {
        return;
      }
    }
  }

  /**
   * Makes one more pass, and returns the mean of the classifiers along it, without weights nearer
   * zero than {@code smallest}. Short of convergence the latest weights lean towards the last rows
   * seen; their mean is as good as many more passes.
   */
  Solution settle(int[] subset, double smallest) {
    float[] weightSums = new float[weights.length];
    float[] biasSums = new float[Lanes.COUNT];
    pass(
        RowOrder.of(subset, keys),
        --settlings,
        () -> {
          add(weights, weightSums);
          add(lanes.biases(), biasSums);
        });
    Weights.Builder[] own = new Weights.Builder[labels];
    Arrays.setAll(own, lane -> new Weights.Builder());
    for (int feature = 0; feature < rows.columnCount(); feature++) {
      collect(weightSums, feature, (float) (smallest * stretches), own);
    }
    List<Classifier> classifiers = new ArrayList<>();
    for (int lane = 0; lane < labels; lane++) {
      classifiers.add(new Classifier(own[lane].build(), biasSums[lane] / stretches));
    }
    return new Solution(classifiers);
  }

  /** Visits the rows once in a random order, pausing after each of its stretches. */
  private void pass(RowOrder order, int number, Runnable pause) {
    int[] buckets = order.shuffledBuckets(Seeds.derive(seed, number));
    for (int stretch = 0; stretch < stretches; stretch++) {
      Workers.checkInterrupted();
      visit(
          order,
          buckets,
          (int) ((long) buckets.length * stretch / stretches),
          (int) (buckets.length * (stretch + 1L) / stretches));
      objective += lanes.takeGains();
      pause.run();
    }
  }

  private void visit(RowOrder order, int[] buckets, int from, int to) {
    for (int i = from; i < to; i++) {
      for (int at = order.starts()[buckets[i]], end = order.starts()[buckets[i] + 1];
          at < end;
          at++) {
        update(order.rows()[at]);
      }
    }
  }

  private static void add(float[] values, float[] sums) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += values[i];
    }
  }

  /** Forgets all that was learned. */
  void reset() {
    Arrays.fill(lanes.duals(), 0);
    Arrays.fill(weights, 0);
    Arrays.fill(lanes.biases(), 0);
    objective = 0;
  }

  /** Moves one row's dual variables to their best values. */
  private void update(int row) {
    int start = rows.start(row);
    int end = rows.end(row);
    Lanes.BEST.dot(weights, rows.columns(), rows.values(), start, end, lanes.sums());
    int moved = Lanes.BEST.step(lanes, row, positive[row], ridges[row], stepSizes[row]);
    Lanes.BEST.add(weights, rows.columns(), rows.values(), start, end, lanes.steps(), moved);
  }

  private float squaredLength(int row) {
    float squares = 0;
    for (int i = rows.start(row), end = rows.end(row); i < end; i++) {
      squares += rows.values()[i] * rows.values()[i];
    }
    return squares;
  }

  private void collect(float[] weightSums, int feature, float smallest, Weights.Builder[] own) {
    int large = 0;
    for (int lane = 0; lane < Lanes.COUNT; lane++) {
      float room = smallest - Math.abs(weightSums[feature * Lanes.COUNT + lane]);
      large |= Float.floatToRawIntBits(room) >>> 31 << lane;
    }
    for (; large != 0; large &= large - 1) {
      int lane = Integer.numberOfTrailingZeros(large);
      own[lane].add(feature, weightSums[feature * Lanes.COUNT + lane] / stretches);
    }
  }
}
