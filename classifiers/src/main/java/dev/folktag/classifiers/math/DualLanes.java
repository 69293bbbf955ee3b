package dev.folktag.classifiers.math;

import java.util.Arrays;

/**
 * What {@link Lanes#step} works on, with a number for each lane.
 *
 * @param labels how many lanes are in use
 * @param used 1 for those lanes, and 0 for the rest
 * @param duals the dual variables, laid out [row][lane]
 * @param sums the current row's dot products
 * @param steps how far its dual variables moved
 * @param gains what the steps so far have added to the dual objective
 */
public record DualLanes(
    int labels,
    float[] used,
    float[] duals,
    float[] biases,
    float[] sums,
    float[] steps,
    float[] gains) {
  /** Starts at zero. */
  public DualLanes(int labels, int rows) {
    this(
        labels,
        new float[Lanes.COUNT],
        new float[Math.multiplyExact(rows, Lanes.COUNT)],
        new float[Lanes.COUNT],
        new float[Lanes.COUNT],
        new float[Lanes.COUNT],
        new float[Lanes.COUNT]);
    Arrays.fill(used, 0, labels, 1);
  }

  /** Returns the gains since this was last called. */
  public double takeGains() {
    double total = 0;
    for (float gain : gains) {
      total += gain;
    }
    Arrays.fill(gains, 0);
    return total;
  }
}
