package dev.folktag.classifiers.learn;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.math.Lanes;
import java.util.ArrayList;
import java.util.List;

/**
 * The default learner: {@link DualDescent}, stopped early and pruned.
 *
 * @param tolerance stop after a pass that adds less than this share to the dual objective
 * @param smallestWeight weights nearer zero than this are dropped
 */
record BlockedSvm(Cost cost, double tolerance, double smallestWeight) implements Learner {
  static final double SMALLEST_WEIGHT = 0.05;

  BlockedSvm(Cost cost) {
    this(cost, 0.1, SMALLEST_WEIGHT);
  }

  @Override
  public String description() {
    return "blocked linear SVM, squared hinge loss, C " + cost;
  }

  @Override
  public int labelsPerProblem() {
    return Lanes.COUNT;
  }

  @Override
  public Solution solve(Problem problem) {
    return solveWithDrafts(problem, List.of()).get(0);
  }

  /** The whole problem starts from the last draft, and so costs only a pass or two more. */
  @Override
  public List<Solution> solveWithDrafts(Problem problem, List<int[]> subsets) {
    DualDescent descent = new DualDescent(problem, cost.of(problem));
    List<Solution> solutions = new ArrayList<>();
    for (int[] subset : subsets) {
      if (!solutions.isEmpty()) {
        descent.reset();
      }
      descent.converge(subset, tolerance);
      solutions.add(descent.settle(subset, smallestWeight));
    }
    int rows = problem.rows().rowCount();
    int[] seen = subsets.isEmpty() ? new int[0] : subsets.get(subsets.size() - 1);
    descent.converge(Ints.complement(seen, rows), tolerance);
    solutions.add(descent.settle(Ints.range(rows), smallestWeight));
    return solutions;
  }
}
