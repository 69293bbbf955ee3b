package dev.folktag.classifiers.input;

import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.internal.Vocabulary;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A corpus that has been counted, before its features are chosen. */
public final class ReadCorpus {
  private final FeatureExtractor extractor;
  private final FeatureCounts counts;
  private final TagCounter.Tags tags;
  private final RowFacts facts;
  private final int untagged;
  private final Duration reading;

  ReadCorpus(
      FeatureExtractor extractor,
      FeatureCounts counts,
      TagCounter.Tags tags,
      RowFacts facts,
      int untagged,
      Duration reading) {
    this.extractor = extractor;
    this.counts = counts;
    this.tags = tags;
    this.facts = facts;
    this.untagged = untagged;
    this.reading = reading;
  }

  public FeatureExtractor extractor() {
    return extractor;
  }

  public List<String> tags() {
    return tags.names();
  }

  /** Returns the floor to use if none is given. */
  public int automaticFloor() {
    return extractor instanceof ReadyVectors
        ? 1
        : Floors.automatic(
            Floors.histogram(counts.frequencies()),
            (int) (facts.ids().length * facts.distinctShare()));
  }

  /**
   * Hands over the corpus, which can be done once. It is without the features that fail a test or
   * that fewer documents than the floor have, but with the words given, whether any document has
   * them or not.
   */
  public CountedCorpus finish(
      int floor, Predicate<String> allowed, Vocabulary alwaysKept, UnaryOperator<String> rename) {
    Vocabulary all = counts.vocabulary();
    BitSet exempt = new BitSet();
    for (int id : all.merge(alwaysKept)) {
      exempt.set(id);
    }
    int[] frequencies = counts.frequencies();
    counts.keep(id -> exempt.get(id) || (frequencies[id] >= floor && allowed.test(all.name(id))));
    counts.vocabulary().trim();
    int[] order = facts.byKey();
    return new CountedCorpus(
        extractor,
        counts.vocabulary(),
        order.length,
        counts.frequencies(),
        counts.drain(order),
        tags.names().stream().map(rename).toList(),
        tags.spellings(),
        tags.labels().select(order),
        counts.wordIds(),
        facts.select(order),
        untagged,
        reading);
  }
}
