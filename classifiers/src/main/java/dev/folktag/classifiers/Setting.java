package dev.folktag.classifiers;

/**
 * Something that a model remembers, and that a trainer can {@linkplain
 * FolktagTrainer.Builder#forget forget}.
 */
public enum Setting {
  /** The learner. */
  LEARNER("learner"),
  /** The limit on each classifier's features. */
  FEATURES_PER_CLASSIFIER("limit on features"),
  /** The weighting, a preset's included. */
  WEIGHTING("weighting"),
  /** The hierarchy method, or the supplied tree. */
  HIERARCHY("hierarchy method"),
  /** The fewest documents that a feature must be in. */
  MIN_DOCUMENT_FREQUENCY("least document frequency"),
  /** The half-life. */
  HALF_LIFE("half-life"),
  /** The words to keep out. */
  EXCLUDED_WORDS("excluded words"),
  /** That there was a word filter. */
  WORD_FILTER("word filter"),
  /** The tags that were retired. */
  RETIRED_TAGS("retired tags");

  final String inWords;

  Setting(String inWords) {
    this.inWords = inWords;
  }
}
