package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.math.Lanes;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The log odds of a tag from its {@link Evidence}: a fixed rule of thumb, plus a correction that is
 * learned, by one layer of sixteen rectified units. With little to learn from, the rule prevails.
 *
 * @param columns the inputs that varied in training, and last the constant
 * @param lows the least of each input met in training; the correction never extrapolates
 * @param highs the greatest
 * @param means subtracted from each input
 * @param scales then multiplied in
 * @param hidden the units' weights as {@link Lanes}, with their biases as the last input's
 * @param output a weight for each unit, and last a bias
 */
public record Network(
    int[] columns,
    float[] lows,
    float[] highs,
    float[] means,
    float[] scales,
    float[] hidden,
    float[] output) {
  /** The evidence, and a constant 1. */
  public static final int INPUTS = Evidence.WIDTH + 1;

  /** Creates a network that skips the inputs whose scale is 0. */
  public Network(
      float[] lows, float[] highs, float[] means, float[] scales, float[] hidden, float[] output) {
    this(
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

  /** Returns the rule of thumb's log odds for the evidence that starts at a position. */
  public static float rule(float[] evidence, int at) {
    return 0.5f + 4 * evidence[at + Evidence.SCORE] + evidence[at + Evidence.MENTIONED];
  }

  /** Writes a row of evidence as the network's inputs, one for each of its columns. */
  public void standardise(float[] evidence, int at, float[] inputs) {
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
  public float correction(float[] inputs, float[] units) {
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

  void write(SectionWriter out) throws IOException {
    for (float[] part : new float[][] {lows, highs, means, scales, hidden, output}) {
      out.writeFloats(part);
    }
  }

  static Network read(SectionReader in) throws IOException {
    Network n =
        new Network(
            in.readFloats(),
            in.readFloats(),
            in.readFloats(),
            in.readFloats(),
            in.readFloats(),
            in.readFloats());
    SectionReader.require(
        Stream.of(n.lows, n.highs, n.means, n.scales)
                .allMatch(part -> part.length == Evidence.WIDTH)
            && n.hidden.length == INPUTS * Lanes.COUNT
            && n.output.length == Lanes.COUNT + 1,
        "its calibrator has the wrong shape");
    return n;
  }
}
