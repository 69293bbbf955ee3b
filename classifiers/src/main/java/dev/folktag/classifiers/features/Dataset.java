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
 * @param keys each one's key, in an array, as learners read it
 * @param recency likewise
 */
public record Dataset(
    SparseMatrix counts,
    SparseMatrix features,
    SparseMatrix labels,
    List<DocumentFacts> facts,
    int[] keys,
    long[] recency) {
  public Dataset(
      SparseMatrix counts, SparseMatrix features, SparseMatrix labels, List<DocumentFacts> facts) {
    this(
        counts,
        features,
        labels,
        facts,
        facts.stream().mapToInt(DocumentFacts::key).toArray(),
        facts.stream().mapToLong(DocumentFacts::recency).toArray());
  }

  public int size() {
    return facts.size();
  }
}
