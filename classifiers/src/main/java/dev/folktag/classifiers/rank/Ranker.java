package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.input.Coverage;
import dev.folktag.core.internal.FeatureRow;

/** Ranks the tags of one document after another. For one thread. */
public interface Ranker {
  /** Ranks a document, given as at least one weighted feature, and the tags known to apply. */
  void rank(FeatureRow row, Coverage coverage, int[] given, Visitor visitor);

  /** Receives tags, best first, for as long as it returns true. */
  @FunctionalInterface
  interface Visitor {
    boolean visit(int tag, double probability);
  }
}
