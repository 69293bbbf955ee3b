package dev.folktag.classifiers.features;

import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.internal.FeatureWeights;
import dev.folktag.core.internal.Vocabulary;
import java.util.List;

/**
 * How a document becomes the vector that some classifiers were trained on.
 *
 * @param growable whether a vector is scaled by the whole document's length, and not by that of its
 *     known features. Words can then join the vocabulary without changing any other's value.
 */
public record FeatureSpace(
    FeatureExtractor extractor,
    Vocabulary vocabulary,
    FeatureWeights weights,
    Rarities rarities,
    boolean growable) {
  /** Turns a document's counts into weights, given its {@link Extraction#squares}. */
  public void weigh(FeatureRow row, float squares) {
    row.weight(weights, growable ? squares : 0);
  }

  /** Returns the dataset of some counted documents. */
  public Dataset dataset(SparseMatrix counts, SparseMatrix labels, List<DocumentFacts> facts) {
    SparseMatrix features = weights.apply(counts, row -> growable ? facts.get(row).squares() : 0);
    return new Dataset(counts, features, labels, facts);
  }
}
