package dev.folktag.classifiers;

/**
 * How the classifiers on the way to a tag make its probability. Under the two from Wirantono
 * (2009), a classifier's answer is the sigmoid of its score, nothing is held out, and the best-F1
 * policy chooses at 0.5; those figures rank tags but are not calibrated.
 */
public enum Scoring {
  /** The default: probabilities are learned from held-out documents. */
  CALIBRATED,

  /** The least of the answers, which reaches 0.5 only if every classifier on the way says yes. */
  BOOLEAN,

  /** The product of the answers. */
  MULTIPLICATIVE
}
