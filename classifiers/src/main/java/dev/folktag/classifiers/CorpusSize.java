package dev.folktag.classifiers;

import dev.folktag.core.features.TaggedRows;

/**
 * How large a corpus is.
 *
 * @param features the sum, over its documents, of how many features each has
 * @param labels the same for tags
 */
record CorpusSize(int documents, long features, long labels) {
  static CorpusSize of(TaggedRows data) {
    return new CorpusSize(
        data.labels().rowCount(), data.features().entryCount(), data.labels().entryCount());
  }

  /** Enough for most documents' tags, with room for the calibrator to change their order. */
  int shortlist() {
    return 12 + (int) (2 * labels / documents);
  }
}
