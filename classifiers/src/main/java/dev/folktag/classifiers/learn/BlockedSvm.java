package dev.folktag.classifiers.learn;

/**
 * The default learner: {@link DualDescent}, stopped early and pruned.
 *
 * @param tolerance stop after a pass that adds less than this share to the dual objective
 * @param smallestWeight weights nearer zero than this are dropped
 */
record BlockedSvm(double cost, double tolerance, double smallestWeight) implements Learner {
  static final double DEFAULT_COST = 0.5;
  static final double SMALLEST_WEIGHT = 0.05;

  BlockedSvm(double cost) {
    this(cost, 0.01, SMALLEST_WEIGHT);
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
    DualDescent descent = new DualDescent(problem, cost);
    descent.run(problem.rows().rowCount(), tolerance);
    return descent.solution(smallestWeight);
  }
}
