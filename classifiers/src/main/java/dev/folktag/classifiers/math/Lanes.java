package dev.folktag.classifiers.math;

/**
 * The innermost loops of sixteen linear models that read the same row. Weights are laid out
 * [feature][lane]. Each lane does the same operations in the same order in every implementation,
 * none of them fused, so the results are the same to the bit.
 */
public interface Lanes {
  int COUNT = 16;

  /** The fastest that this JVM can run. */
  Lanes BEST = VectorSupport.lanes().orElseGet(ScalarLanes::new);

  /** Sets {@code sums} to each lane's dot product with the row between start and end. */
  void dot(float[] weights, int[] columns, float[] values, int start, int end, float[] sums);

  /**
   * Adds step × row to each lane. A lane whose bit is clear in {@code moved} has a step of zero.
   */
  void add(
      float[] weights, int[] columns, float[] values, int start, int end, float[] steps, int moved);

  /**
   * Moves a row's dual variables to their best values, given its dot products.
   *
   * @param positive a bit for each label that the row has
   * @param ridge the loss's share of the dual's diagonal
   * @param stepSize 1 over the dual's second derivative
   * @return bits for {@link #add}
   */
  int step(DualLanes lanes, int row, int positive, float ridge, float stepSize);
}
