package dev.folktag.classifiers.learn;

import dev.folktag.core.features.SparseMatrix;

/** An SVM's C, which weighs fitting the rows against keeping the weights small. */
record Cost(double fixed) {
  /**
   * Chosen for each problem. Where a feature is in few rows, its weight needs a large C to grow at
   * all; where it is in hundreds, a large C only fits their noise.
   */
  static final Cost AUTOMATIC = new Cost(Double.NaN);

  double of(Problem problem) {
    if (!Double.isNaN(fixed)) {
      return fixed;
    }
    SparseMatrix rows = problem.rows();
    double rowsPerFeature = Math.max(1, rows.entryCount() / (rows.columnCount() + 1.0));
    return Math.max(0.1, 0.75 * StrictMath.pow(rowsPerFeature, -0.2));
  }

  @Override
  public String toString() {
    return Double.isNaN(fixed) ? "automatic" : Double.toString(fixed);
  }
}
