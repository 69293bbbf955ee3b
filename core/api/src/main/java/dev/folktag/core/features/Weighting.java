package dev.folktag.core.features;

/**
 * How counts become a learner's input. A model stores the factors that this gives, so loading never
 * needs the weighting itself. Use {@link StrictMath}, or the model's bytes will vary by machine.
 */
@FunctionalInterface
public interface Weighting {
  /** Returns the factor for a feature that is in {@code frequency} of so many documents. */
  double factor(int frequency, int documents);

  /** Returns what is done to each row besides applying the factors. */
  default Scaling scaling() {
    return Scaling.LOG_UNIT_LENGTH;
  }

  /** What is done to a row's values. */
  enum Scaling {
    /** Each is multiplied by its factor. */
    NONE,
    /** Each is multiplied by its factor, and the row is scaled to length 1. */
    UNIT_LENGTH,
    /** As {@link #UNIT_LENGTH}, after a count c above 1 has become 1 + ln c. */
    LOG_UNIT_LENGTH
  }

  /**
   * Returns (1 + ln tf) × idf with cosine normalisation, where idf = 1 + ln((1 + N) / (1 + df)).
   */
  static Weighting tfIdf() {
    return BuiltInWeighting.TF_IDF;
  }

  /** Returns TF-IDF as Wirantono (2009) has it, with idf = ln(N / df). */
  static Weighting plainTfIdf() {
    return BuiltInWeighting.PLAIN_TF_IDF;
  }

  /** Returns the weighting that leaves counts as they are. */
  static Weighting none() {
    return BuiltInWeighting.NONE;
  }

  /** Returns the weighting that only scales each row to length 1. */
  static Weighting unitLength() {
    return BuiltInWeighting.UNIT_LENGTH;
  }
}
