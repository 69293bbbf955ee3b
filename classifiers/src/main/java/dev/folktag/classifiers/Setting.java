package dev.folktag.classifiers;

import dev.folktag.classifiers.model.Option;
import java.util.List;

/**
 * Something that a model remembers, and that a trainer can {@linkplain
 * FolktagTrainer.Builder#forget forget}.
 */
public enum Setting {
  /** The learner. */
  LEARNER(Option.LEARNER),
  /** The limit on each classifier's features. */
  FEATURES_PER_CLASSIFIER(Option.FEATURES_PER_CLASSIFIER),
  /** The weighting, a preset's included. */
  WEIGHTING(Option.WEIGHTING, Option.TEXT_WEIGHTING),
  /** The hierarchy method, or the supplied tree. */
  HIERARCHY(Option.HIERARCHY),
  /** The fewest documents that a feature must be in. */
  MIN_DOCUMENT_FREQUENCY(Option.MIN_DOCUMENT_FREQUENCY),
  /** The half-life. */
  HALF_LIFE(Option.HALF_LIFE),
  /** The words to keep out. */
  EXCLUDED_WORDS(Option.DIGESTS),
  /** That there was a word filter. */
  WORD_FILTER(Option.WORD_FILTER),
  /** The tags that were retired. */
  RETIRED_TAGS(Option.RETIRED_TAGS);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  final List<Option<?>> options;

  Setting(Option<?>... options) {
    this.options = List.of(options);
  }
}
