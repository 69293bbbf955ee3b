package dev.folktag.classifiers;

/** How a model chooses among its ranked tags. */
public final class Policy {
  final double threshold;

  private Policy(double threshold) {
    this.threshold = threshold;
  }

  /** Chooses the tags with at least this probability. */
  public static Policy minProbability(double probability) {
    if (!(probability >= 0 && probability <= 1)) {
      throw new IllegalArgumentException("probability must be from 0 to 1, not " + probability);
    }
    return new Policy(probability);
  }
}
