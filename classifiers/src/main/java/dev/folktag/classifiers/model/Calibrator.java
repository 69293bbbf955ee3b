package dev.folktag.classifiers.model;

/**
 * Turns a network's log odds into probabilities.
 *
 * @param sureFrom the network's output that is reported as {@link #SURE}. It is higher than that if
 *     held-out tags showed the network to be over-confident.
 */
public record Calibrator(Network network, double sureFrom, Familiarity familiarity) {
  /** The probability from which people act on a tag without looking. */
  public static final double SURE = 0.9;

  /** Returns the probability that log odds stand for in a familiar document. */
  public double probability(float logOdds, Constant.Values constants) {
    double output = Network.sigmoid(logOdds);
    double bend = constants.get(Constant.BEND);
    if (output >= sureFrom) {
      return 1 - (1 - output) * (1 - SURE) / (1 - sureFrom);
    } else if (output > bend) {
      return bend + (output - bend) * (SURE - bend) / (sureFrom - bend);
    }
    return output > 0 ? output : 0;
  }
}
