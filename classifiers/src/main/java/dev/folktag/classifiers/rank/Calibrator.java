package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.classifiers.input.Coverage;
import dev.folktag.classifiers.math.Lanes;
import java.io.IOException;

/**
 * Turns evidence into probabilities.
 *
 * @param sureFrom the network's output that is reported as {@link #SURE}; above it if held-out tags
 *     showed the network to be over-confident there
 */
public record Calibrator(Network network, double sureFrom, Familiarity familiarity) {
  /** The probability from which people act on a tag without looking. */
  public static final double SURE = 0.9;

  /** Below this the network's output is reported as it is. */
  private static final double BEND = 0.6;

  /** Returns the probability of each of a document's {@code count} rows of evidence. */
  public double[] probabilities(float[] evidence, int count, Coverage coverage) {
    double factor = familiarity.factor(coverage);
    float[] logOdds = logOdds(evidence, count);
    double[] probabilities = new double[count];
    for (int i = 0; i < count; i++) {
      probabilities[i] = factor * probability(logOdds[i]);
    }
    return probabilities;
  }

  /** Returns the network's log odds for each row, which rank them as their probabilities do. */
  float[] logOdds(float[] evidence, int count) {
    float[] inputs = new float[Network.INPUTS];
    float[] units = new float[Lanes.COUNT];
    float[] logOdds = new float[count];
    for (int i = 0; i < count; i++) {
      network.standardise(evidence, i * Evidence.WIDTH, inputs);
      logOdds[i] = Network.rule(evidence, i * Evidence.WIDTH) + network.correction(inputs, units);
    }
    return logOdds;
  }

  /** Returns the probability that the network's log odds stand for in a familiar document. */
  double probability(float logOdds) {
    return temper(Network.sigmoid(logOdds));
  }

  private double temper(double output) {
    if (output >= sureFrom) {
      return 1 - (1 - output) * (1 - SURE) / (1 - sureFrom);
    } else if (output > BEND) {
      return BEND + (output - BEND) * (SURE - BEND) / (sureFrom - BEND);
    }
    return output > 0 ? output : 0;
  }

  public void write(SectionWriter out) throws IOException {
    out.section("PROB");
    network.write(out);
    out.writeDouble(sureFrom);
    out.writeDouble(familiarity.usual());
    out.writeDouble(familiarity.most());
  }

  public static Calibrator read(SectionReader in) throws IOException {
    in.section("PROB");
    Network network = Network.read(in);
    double sureFrom = in.readDouble();
    SectionReader.require(sureFrom >= SURE && sureFrom < 1, "its calibrator is out of range");
    return new Calibrator(network, sureFrom, new Familiarity(in.readDouble(), in.readDouble()));
  }
}
