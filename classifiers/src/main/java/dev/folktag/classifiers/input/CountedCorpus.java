package dev.folktag.classifiers.input;

import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Vocabulary;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;

/**
 * All that training keeps of a corpus, with a row for each document that it learns from, in the
 * order of their keys.
 *
 * @param documents how many there are; on a cluster the driver has rows for only a few
 * @param frequencies how many documents have each feature
 * @param spellings the ways in which each tag was written
 * @param wordIds the features that are words of running text
 * @param untagged how many documents were left out for having no tags
 * @param reading the time spent waiting for the corpus
 */
public record CountedCorpus(
    FeatureExtractor extractor,
    Vocabulary vocabulary,
    int documents,
    int[] frequencies,
    SparseMatrix counts,
    List<String> tags,
    List<List<String>> spellings,
    SparseMatrix labels,
    BitSet wordIds,
    RowFacts facts,
    int untagged,
    Duration reading) {
  /** Returns this corpus with the rows of other documents at hand. */
  public CountedCorpus withRows(SparseMatrix counts, SparseMatrix labels, RowFacts facts) {
    return new CountedCorpus(
        extractor,
        vocabulary,
        documents,
        frequencies,
        counts,
        tags,
        spellings,
        labels,
        wordIds,
        facts,
        untagged,
        reading);
  }

  /** Returns whether the documents came as vectors, and not as text. */
  public boolean hasReadyVectors() {
    return extractor instanceof ReadyVectors;
  }
}
