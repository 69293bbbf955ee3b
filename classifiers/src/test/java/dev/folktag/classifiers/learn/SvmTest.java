package dev.folktag.classifiers.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.core.features.SparseMatrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class SvmTest {
  private static final int ROWS = 60;
  private static final int FEATURES = 25;

  @Property(seed = "1", tries = 60)
  void solve_runToConvergence_blockedAndTribuoAgree(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 16) int labels,
      @ForAll @DoubleRange(min = 0.05, max = 4) double cost) {
    Problem problem = problem(seed, labels);

    Solution blocked = new BlockedSvm(new Cost(cost), 1e-12, 0).solve(problem);
    Solution tribuo = new TribuoSvm(false, new Cost(cost), 1e-7, 0).solve(problem);

    for (int label = 0; label < labels; label++) {
      Classifier ours = blocked.classifiers().get(label);
      Classifier theirs = tribuo.classifiers().get(label);
      assertThat(margins(ours, problem)).containsExactly(margins(theirs, problem), within(1e-3));
      assertThat(objective(ours, problem, label, cost))
          .isCloseTo(objective(theirs, problem, label, cost), withinPercentage(0.01));
    }
  }

  private static Problem problem(long seed, int labels) {
    Random random = new Random(seed);
    SparseMatrix.Builder rows = new SparseMatrix.Builder();
    for (int row = 0; row < ROWS; row++) {
      random
          .ints(random.nextInt(8), 0, FEATURES)
          .distinct()
          .forEach(f -> rows.add(f, random.nextFloat() - 0.3f));
      rows.endRow();
    }
    List<int[]> positives = new ArrayList<>();
    for (int label = 0; label < labels; label++) {
      positives.add(
          random.ints(1 + random.nextInt(ROWS - 1), 0, ROWS).distinct().sorted().toArray());
    }
    // Whole weights, which Tribuo gets exactly by repeating rows.
    float[] weights = new float[ROWS];
    for (int row = 0; row < ROWS; row++) {
      weights[row] = 1 + random.nextInt(3);
    }
    int[] keys = random.ints(ROWS, 0, Integer.MAX_VALUE).sorted().toArray();
    return new Problem(
        rows.build(FEATURES), positives, weights, keys, new long[ROWS], FEATURES, List.of(), seed);
  }

  private static double[] dense(Classifier classifier) {
    double[] weights = new double[FEATURES];
    for (int i = 0; i < classifier.own().features().length; i++) {
      weights[classifier.own().features()[i]] = classifier.own().values()[i];
    }
    return weights;
  }

  private static double[] margins(Classifier classifier, Problem problem) {
    double[] weights = dense(classifier);
    SparseMatrix rows = problem.rows();
    return IntStream.range(0, ROWS)
        .mapToDouble(
            row ->
                classifier.bias()
                    + IntStream.range(rows.start(row), rows.end(row))
                        .mapToDouble(i -> weights[rows.columns()[i]] * rows.values()[i])
                        .sum())
        .toArray();
  }

  private static double objective(Classifier classifier, Problem problem, int label, double cost) {
    double[] margins = margins(classifier, problem);
    double loss = 0;
    for (int row = 0; row < ROWS; row++) {
      int y = Arrays.binarySearch(problem.positives().get(label), row) >= 0 ? 1 : -1;
      loss += problem.weights()[row] * Math.pow(Math.max(0, 1 - y * margins[row]), 2);
    }
    double squares = Arrays.stream(dense(classifier)).map(w -> w * w).sum();
    return (squares + Math.pow(classifier.bias(), 2)) / 2 + cost * loss;
  }
}
