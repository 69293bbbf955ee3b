package dev.folktag.classifiers.input;

import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Vocabulary;
import java.time.Duration;
import java.util.List;

/**
 * All that training keeps of a corpus, with a row for each document that it learns from.
 *
 * @param untagged how many documents were left out for having no tags
 * @param reading the time spent waiting for the corpus
 */
public record CountedCorpus(
    FeatureExtractor extractor,
    Vocabulary vocabulary,
    SparseMatrix counts,
    List<String> tags,
    SparseMatrix labels,
    int untagged,
    Duration reading) {

  /** Returns whether the documents came as vectors, and not as text. */
  public boolean hasReadyVectors() {
    return extractor instanceof ReadyVectors;
  }

  /** Returns the corpus without the features that fewer documents than this have. */
  public CountedCorpus withFloor(int floor) {
    if (floor <= 1) {
      return this;
    }
    int[] frequencies = counts.columnSizes();
    int[] ids = new int[frequencies.length];
    Vocabulary kept = new Vocabulary();
    int entries = 0;
    for (int feature = 0; feature < ids.length; feature++) {
      boolean keep = frequencies[feature] >= floor;
      ids[feature] = keep ? kept.add(vocabulary.name(feature)) : Vocabulary.UNKNOWN;
      entries += keep ? frequencies[feature] : 0;
    }
    kept.trim();
    SparseMatrix.Builder rows = new SparseMatrix.Builder(entries);
    rows.addRenumbered(counts, ids);
    return new CountedCorpus(
        extractor, kept, rows.build(kept.size()), tags, labels, untagged, reading);
  }
}
