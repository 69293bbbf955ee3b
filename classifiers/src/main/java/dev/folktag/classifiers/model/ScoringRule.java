package dev.folktag.classifiers.model;

/** How the classifiers on the way to a tag make its probability; the API's {@code Scoring}. */
public enum ScoringRule {
  CALIBRATED,
  BOOLEAN,
  MULTIPLICATIVE
}
