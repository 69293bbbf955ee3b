package dev.folktag.classifiers.features;

import dev.folktag.core.features.SparseMatrix;
import java.util.List;

/**
 * Documents as training sees them, a row for each, in {@link DocumentFacts#ORDER}. It is the whole
 * corpus on one machine, and a sample or one task's share on a cluster.
 *
 * @param counts how often each has each feature
 * @param features the same entries, weighted
 * @param labels its tags
 */
public record Dataset(
    SparseMatrix counts, SparseMatrix features, SparseMatrix labels, List<DocumentFacts> facts) {
  public int size() {
    return facts.size();
  }
}
