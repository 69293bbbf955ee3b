package dev.folktag.classifiers.input;

import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Vocabulary;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;

/**
 * All that training keeps of a corpus, with a row for each document that it learns from.
 *
 * @param wordIds the features that are words of running text
 * @param untagged how many documents were left out for having no tags
 * @param reading the time spent waiting for the corpus
 */
public record CountedCorpus(
    FeatureExtractor extractor,
    Vocabulary vocabulary,
    SparseMatrix counts,
    List<String> tags,
    SparseMatrix labels,
    BitSet wordIds,
    RowFacts facts,
    int untagged,
    Duration reading) {

  /** Returns whether the documents came as vectors, and not as text. */
  public boolean hasReadyVectors() {
    return extractor instanceof ReadyVectors;
  }

  /**
   * Returns the corpus without the features that fewer documents than the floor have, but with the
   * words given, whether any document has them or not.
   */
  public CountedCorpus withFloor(int floor, Vocabulary alwaysKept) {
    int[] frequencies = counts.columnSizes();
    for (int word = 0; word < alwaysKept.size(); word++) {
      int feature = vocabulary.find(alwaysKept.name(word));
      if (feature != Vocabulary.UNKNOWN) {
        frequencies[feature] = Math.max(frequencies[feature], floor);
      }
    }
    int[] ids = new int[frequencies.length];
    Vocabulary kept = new Vocabulary();
    BitSet keptWords = new BitSet();
    long entries = 0;
    for (int feature = 0; feature < ids.length; feature++) {
      ids[feature] = Vocabulary.UNKNOWN;
      if (frequencies[feature] >= floor) {
        ids[feature] = kept.add(vocabulary.name(feature));
        keptWords.set(ids[feature], wordIds.get(feature));
        entries += frequencies[feature];
      }
    }
    kept.merge(alwaysKept);
    kept.trim();
    SparseMatrix.Builder rows =
        new SparseMatrix.Builder((int) Math.min(entries, counts.entryCount()));
    rows.addRenumbered(counts, ids);
    return new CountedCorpus(
        extractor,
        kept,
        rows.build(kept.size()),
        tags,
        labels,
        keptWords,
        facts,
        untagged,
        reading);
  }
}
