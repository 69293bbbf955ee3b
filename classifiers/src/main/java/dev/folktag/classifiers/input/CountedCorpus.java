package dev.folktag.classifiers.input;

import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Vocabulary;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * All that training keeps of a corpus, with a row for each document that it learns from.
 *
 * @param spellings the ways in which each tag was written
 * @param wordIds the features that are words of running text
 * @param untagged how many documents were left out for having no tags
 * @param reading the time spent waiting for the corpus
 */
public record CountedCorpus(
    FeatureExtractor extractor,
    Vocabulary vocabulary,
    SparseMatrix counts,
    List<String> tags,
    List<List<String>> spellings,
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
   * Returns the corpus with its rows in the order of their keys, and its tags under other names.
   */
  public CountedCorpus arranged(UnaryOperator<String> rename) {
    int[] order = facts.byKey();
    return new CountedCorpus(
        extractor,
        vocabulary,
        counts.select(order),
        tags.stream().map(rename).toList(),
        spellings,
        labels.select(order),
        wordIds,
        facts.select(order),
        untagged,
        reading);
  }

  /**
   * Returns the corpus without the features that fail a test or that fewer documents than the floor
   * have, but with the words given, whether any document has them or not.
   */
  public CountedCorpus withFloor(int floor, Predicate<String> allowed, Vocabulary alwaysKept) {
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
      String name = frequencies[feature] >= floor ? vocabulary.name(feature) : null;
      if (name != null && allowed.test(name)) {
        ids[feature] = kept.add(name);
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
        spellings,
        labels,
        keptWords,
        facts,
        untagged,
        reading);
  }
}
