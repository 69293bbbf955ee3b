package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.model.TagNameIndex;
import dev.folktag.core.FeatureExtractor;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Predicate;

/** Documents whose features and tags have been counted, on this machine or on a cluster. */
public interface CountedCorpus {
  /**
   * The counts that decide which features and tags a model has.
   *
   * @param untagged how many documents were left out for having no tags
   * @param spellings how many documents have each spelling of a tag
   * @param histogram how many features are in each number of documents
   */
  record Census(
      FeatureExtractor extractor,
      int documents,
      int untagged,
      NameCounts spellings,
      SortedMap<Integer, Long> histogram) {}

  Census census();

  /** Keeps the features that reach a floor and pass a test, and some words whether met or not. */
  NameCounts keepFeatures(int floor, Predicate<String> allowed, List<String> alwaysKept);

  /** Turns the documents into rows over the kept features. It can be done once. */
  EncodedCorpus encode(FeatureSpace space, MergedTags tags, TagNameIndex names);
}
