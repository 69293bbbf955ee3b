package dev.folktag.classifiers.learn;

import dev.folktag.core.features.SparseMatrix;

/** One label's classifier, with a weight for every column of its problem. */
record DenseClassifier(double[] weights, double bias) {
  static DenseClassifier learn(Learner learner, Problem problem) {
    Solution solution = learner.solve(problem);
    return new DenseClassifier(
        solution.denseWeights(0, problem.rows().columnCount()),
        solution.classifiers().get(0).bias());
  }

  /** Returns this classifier over more columns, given where its own stand among them. */
  DenseClassifier widen(int[] features, int columns) {
    double[] wide = new double[columns];
    for (int i = 0; i < features.length; i++) {
      wide[features[i]] = weights[i];
    }
    return new DenseClassifier(wide, bias);
  }

  double score(SparseMatrix rows, int row) {
    double score = bias;
    for (int i = rows.start(row), end = rows.end(row); i < end; i++) {
      score += weights[rows.columns()[i]] * rows.values()[i];
    }
    return score;
  }
}
