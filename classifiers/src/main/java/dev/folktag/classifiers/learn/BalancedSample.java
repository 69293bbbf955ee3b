package dev.folktag.classifiers.learn;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.features.SparseMatrix;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A tag's latest documents and as many others at random, as a problem of their own.
 *
 * @param problem the sample
 * @param rows the whole problem's row for each row here
 * @param features the whole problem's column for each column here
 */
public record BalancedSample(Problem problem, int[] rows, int[] features) {
  private static final int MOST_POSITIVES = 2000;

  /** Samples for one label, given as its rows in ascending order. */
  public static BalancedSample of(Problem whole, int[] positives, long seed) {
    int[] latest =
        Arrays.stream(positives)
            .boxed()
            .sorted(Comparator.comparingLong((Integer row) -> whole.recency()[row]).reversed())
            .limit(MOST_POSITIVES)
            .mapToInt(Integer::intValue)
            .sorted()
            .toArray();
    int[] others = draw(latest.length, whole.rows().rowCount(), positives, seed);
    int[] rows = IntStream.concat(Arrays.stream(latest), Arrays.stream(others)).sorted().toArray();
    Problem part = whole.select(rows);
    IntArrayList features = new IntArrayList();
    SparseMatrix compact = compact(part.rows(), features);
    return new BalancedSample(
        new Problem(
            compact,
            List.of(Ints.positions(latest, rows)),
            part.weights(),
            part.keys(),
            part.recency(),
            whole.vocabularySize(),
            List.of(),
            seed),
        rows,
        features.toIntArray());
  }

  /** Returns up to {@code count} random rows, ascending, that are not in an ascending list. */
  static int[] draw(int count, int rows, int[] excluded, long seed) {
    if (count >= rows - excluded.length) {
      return Ints.complement(excluded, rows);
    }
    return new SplittableRandom(seed)
        .ints(0, rows)
        .filter(row -> Arrays.binarySearch(excluded, row) < 0)
        .distinct()
        .limit(count)
        .sorted()
        .toArray();
  }

  /** Renumbers a copy's columns from 0, so that the work follows the sample and not the corpus. */
  private static SparseMatrix compact(SparseMatrix copy, IntArrayList features) {
    Int2IntOpenHashMap numbers = new Int2IntOpenHashMap();
    int[] columns = copy.columns();
    for (int i = 0; i < columns.length; i++) {
      int number = numbers.getOrDefault(columns[i], features.size());
      if (number == features.size()) {
        numbers.put(columns[i], number);
        features.add(columns[i]);
      }
      columns[i] = number;
    }
    return new SparseMatrix(features.size(), copy.offsets(), columns, copy.values());
  }

  /** Returns whether a row of the sample has the label. */
  public boolean isPositive(int row) {
    return Arrays.binarySearch(problem.positives().get(0), row) >= 0;
  }

  /** Returns each row's score from a classifier that learned from the other folds. */
  public double[] crossValidate(Learner learner, IntUnaryOperator foldOf) {
    // The sample is balanced already, and the boundary is the classifier's own.
    Learner plain = learner instanceof BalancedLearner balanced ? balanced.learner() : learner;
    double[] scores = new double[rows.length];
    int[] folds = IntStream.range(0, rows.length).map(foldOf).toArray();
    for (int fold : Arrays.stream(folds).distinct().toArray()) {
      int[] tested = IntStream.range(0, rows.length).filter(row -> folds[row] == fold).toArray();
      DenseClassifier classifier =
          DenseClassifier.learn(plain, problem.select(Ints.complement(tested, rows.length)));
      for (int row : tested) {
        scores[row] = classifier.score(problem.rows(), row);
      }
    }
    return scores;
  }
}
