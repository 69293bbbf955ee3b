package dev.folktag.classifiers.math;

/**
 * The kernels in plain Java. The loops are written out because the compiler keeps named values in
 * registers, but not an array's.
 */
final class ScalarLanes implements Lanes {
  /** With at least this many lanes to change, it is quicker to change them all. */
  private static final int MANY = 5;

  @Override
  public void dot(
      float[] weights, int[] columns, float[] values, int start, int end, float[] sums) {
    float s0 = 0;
    float s1 = 0;
    float s2 = 0;
    float s3 = 0;
    float s4 = 0;
    float s5 = 0;
    float s6 = 0;
    float s7 = 0;
    float s8 = 0;
    float s9 = 0;
    float s10 = 0;
    float s11 = 0;
    float s12 = 0;
    float s13 = 0;
    float s14 = 0;
    float s15 = 0;
    for (int i = start; i < end; i++) {
      int at = columns[i] * COUNT;
      float x = values[i];
      s0 += x * weights[at];
      s1 += x * weights[at + 1];
      s2 += x * weights[at + 2];
      s3 += x * weights[at + 3];
      s4 += x * weights[at + 4];
      s5 += x * weights[at + 5];
      s6 += x * weights[at + 6];
      s7 += x * weights[at + 7];
      s8 += x * weights[at + 8];
      s9 += x * weights[at + 9];
      s10 += x * weights[at + 10];
      s11 += x * weights[at + 11];
      s12 += x * weights[at + 12];
      s13 += x * weights[at + 13];
      s14 += x * weights[at + 14];
      s15 += x * weights[at + 15];
    }
    sums[0] = s0;
    sums[1] = s1;
    sums[2] = s2;
    sums[3] = s3;
    sums[4] = s4;
    sums[5] = s5;
    sums[6] = s6;
    sums[7] = s7;
    sums[8] = s8;
    sums[9] = s9;
    sums[10] = s10;
    sums[11] = s11;
    sums[12] = s12;
    sums[13] = s13;
    sums[14] = s14;
    sums[15] = s15;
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
    if (Integer.bitCount(moved) >= MANY) {
      addHalf(weights, columns, values, start, end, steps, 0);
      addHalf(weights, columns, values, start, end, steps, COUNT / 2);
      return;
    }
    for (int rest = moved; rest != 0; rest &= rest - 1) {
      int lane = Integer.numberOfTrailingZeros(rest);
      float step = steps[lane];
      for (int i = start; i < end; i++) {
        weights[columns[i] * COUNT + lane] += step * values[i];
      }
    }
  }

  @Override
  public int step(DualLanes lanes, int row, int positive, float ridge, float stepSize) {
    float[] duals = lanes.duals();
    int moved = 0;
    for (int lane = 0; lane < lanes.labels(); lane++) {
      int negative = (~positive >>> lane) << 31;
      float y = Float.intBitsToFloat(0x3F800000 | negative);
      float old = duals[row * COUNT + lane];
      float pull = (y - lanes.sums()[lane] - lanes.biases()[lane] - ridge * old) * stepSize;
      // Zero if its sign is not y's. A branch here would be mispredicted on most rows.
      int bits = Float.floatToRawIntBits(old + pull);
      float dual = Float.intBitsToFloat(bits & ~((bits ^ negative) >> 31));
      float step = dual - old;
      duals[row * COUNT + lane] = dual;
      lanes.steps()[lane] = step;
      lanes.biases()[lane] += step;
      lanes.gains()[lane] += step * step * (0.5f / stepSize);
      moved |= (-(Float.floatToRawIntBits(step) & Integer.MAX_VALUE) >>> 31) << lane;
    }
    return moved;
  }

  private static void addHalf(
      float[] weights,
      int[] columns,
      float[] values,
      int start,
      int end,
      float[] steps,
      int first) {
    float d0 = steps[first];
    float d1 = steps[first + 1];
    float d2 = steps[first + 2];
    float d3 = steps[first + 3];
    float d4 = steps[first + 4];
    float d5 = steps[first + 5];
    float d6 = steps[first + 6];
    float d7 = steps[first + 7];
    for (int i = start; i < end; i++) {
      int at = columns[i] * COUNT + first;
      float x = values[i];
      weights[at] += d0 * x;
      weights[at + 1] += d1 * x;
      weights[at + 2] += d2 * x;
      weights[at + 3] += d3 * x;
      weights[at + 4] += d4 * x;
      weights[at + 5] += d5 * x;
      weights[at + 6] += d6 * x;
      weights[at + 7] += d7 * x;
    }
  }
}
