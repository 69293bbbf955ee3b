package dev.folktag.classifiers.model;

import dev.folktag.classifiers.math.Lanes;
import java.util.stream.IntStream;

/**
 * The log odds of a tag from its signals' numbers: a fixed rule of thumb, plus a correction that is
 * learned, by one layer of sixteen rectified units. With little to learn from, the rule prevails.
 *
 * @param rule the rule of thumb: a bias, and weights for the first two numbers
 * @param columns the inputs that varied in training, and last the constant
 * @param lows the least of each input met in training; the correction never extrapolates
 * @param highs the greatest
 * @param means subtracted from each input
 * @param scales then multiplied in
 * @param hidden the units' weights as {@link Lanes}, with their biases as the last input's
 * @param output a weight for each unit, and last a bias
 */
public record Network(
    float[] rule,
    int[] columns,
    float[] lows,
    float[] highs,
    float[] means,
    float[] scales,
    float[] hidden,
    float[] output) {

  /** Creates a network that skips the inputs whose scale is 0. */
  public Network(
      float[] rule,
      float[] lows,
      float[] highs,
      float[] means,
      float[] scales,
      float[] hidden,
      float[] output) {
    this(
        rule,
        IntStream.rangeClosed(0, scales.length)
            .filter(i -> i == scales.length || scales[i] != 0)
            .toArray(),
        lows,
        highs,
        means,
        scales,
        hidden,
        output);
  }

  /** Returns the log odds for the numbers that start at a position. The last two are buffers. */
  public float logOdds(float[] evidence, int at, float[] inputs, float[] units) {
    standardise(evidence, at, inputs);
    return ruleOfThumb(rule, evidence, at) + correction(inputs, units);
  }

  public static float ruleOfThumb(float[] rule, float[] evidence, int at) {
    return rule[0] + rule[1] * evidence[at] + rule[2] * evidence[at + 1];
  }

  /** Writes a row of evidence as the network's inputs, one for each of its columns. */
  private void standardise(float[] evidence, int at, float[] inputs) {
    int count = columns.length - 1;
    for (int input = 0; input < count; input++) {
      int i = columns[input];
      float value = evidence[at + i];
      value = value > lows[i] ? value : lows[i];
      value = value < highs[i] ? value : highs[i];
      inputs[input] = (value - means[i]) * scales[i];
    }
    inputs[count] = 1;
  }

  /** Returns the correction to the rule, and leaves the units' activations in {@code units}. */
  private float correction(float[] inputs, float[] units) {
    Lanes.BEST.dot(hidden, columns, inputs, 0, columns.length, units);
    float sum = output[Lanes.COUNT];
    for (int unit = 0; unit < Lanes.COUNT; unit++) {
      units[unit] = 0.5f * (units[unit] + Math.abs(units[unit]));
      sum += output[unit] * units[unit];
    }
    return sum;
  }

  /** Returns the probability that log odds stand for. */
  public static double sigmoid(double logOdds) {
    return 1 / (1 + StrictMath.exp(-logOdds));
  }
}
