package dev.folktag.classifiers.math;

import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the Vector API, two registers at a time. */
final class VectorLanes implements Lanes {
  private static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() >= COUNT / 2
          ? FloatVector.SPECIES_256
          : FloatVector.SPECIES_128;
  private static final int WIDTH = FLOATS.length();

  /** For each pattern of a register's bits, +1 where it is set and -1 where not. */
  private static final float[] SIGNS = new float[(1 << WIDTH) * WIDTH];

  static {
    for (int i = 0; i < SIGNS.length; i++) {
      SIGNS[i] = (((i / WIDTH) >> (i % WIDTH)) & 1) == 1 ? 1 : -1;
    }
  }

  VectorLanes() {
    if (FloatVector.SPECIES_PREFERRED.length() < WIDTH) {
      throw new UnsupportedOperationException("this processor has no 128-bit vectors");
    }
  }

  @Override
  public void dot(
      float[] weights, int[] columns, float[] values, int start, int end, float[] sums) {
    for (int lane = 0; lane < COUNT; lane += 2 * WIDTH) {
      FloatVector low = FloatVector.zero(FLOATS);
      FloatVector high = low;
      for (int i = start; i < end; i++) {
        int at = columns[i] * COUNT + lane;
        FloatVector x = FloatVector.broadcast(FLOATS, values[i]);
        low = low.add(x.mul(fromArray(FLOATS, weights, at)));
        high = high.add(x.mul(fromArray(FLOATS, weights, at + WIDTH)));
      }
      low.intoArray(sums, lane);
      high.intoArray(sums, lane + WIDTH);
    }
  }

  @Override
  public void add(
      float[] weights,
      int[] columns,
      float[] values,
      int start,
      int end,
      float[] steps,
      int moved) {
    for (int lane = 0; lane < COUNT; lane += 2 * WIDTH) {
      FloatVector low = fromArray(FLOATS, steps, lane);
      FloatVector high = fromArray(FLOATS, steps, lane + WIDTH);
      for (int i = start; i < end; i++) {
        int at = columns[i] * COUNT + lane;
        FloatVector x = FloatVector.broadcast(FLOATS, values[i]);
        fromArray(FLOATS, weights, at).add(low.mul(x)).intoArray(weights, at);
        fromArray(FLOATS, weights, at + WIDTH).add(high.mul(x)).intoArray(weights, at + WIDTH);
      }
    }
  }

  @Override
  public int step(DualLanes lanes, int row, int positive, float ridge, float stepSize) {
    for (int lane = 0; lane < lanes.labels(); lane += WIDTH) {
      int pattern = (positive >>> lane) & ((1 << WIDTH) - 1);
      FloatVector y =
          fromArray(FLOATS, SIGNS, pattern * WIDTH).mul(fromArray(FLOATS, lanes.used(), lane));
      FloatVector old = fromArray(FLOATS, lanes.duals(), row * COUNT + lane);
      FloatVector biases = fromArray(FLOATS, lanes.biases(), lane);
      FloatVector pull =
          y.sub(fromArray(FLOATS, lanes.sums(), lane)).sub(biases).sub(old.mul(ridge));
      FloatVector free = old.add(pull.mul(stepSize));
      // Twice itself if its sign is y's, and zero if not.
      FloatVector dual = free.add(free.abs().mul(y)).mul(0.5f);
      FloatVector step = dual.sub(old);
      dual.intoArray(lanes.duals(), row * COUNT + lane);
      step.intoArray(lanes.steps(), lane);
      biases.add(step).intoArray(lanes.biases(), lane);
      fromArray(FLOATS, lanes.gains(), lane)
          .add(step.mul(step).mul(0.5f / stepSize))
          .intoArray(lanes.gains(), lane);
    }
    return (1 << COUNT) - 1;
  }
}
