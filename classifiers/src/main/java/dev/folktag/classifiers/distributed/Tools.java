package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.input.Extraction;
import dev.folktag.classifiers.input.TextCap;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.features.FeatureRow;

/** The part of a trainer's options that executors use. */
public record Tools(
    FeatureExtractor extractor, boolean keepUntagged, int maxCharacters, Learner learner) {
  boolean learnsFrom(Document document) {
    return keepUntagged || !document.tags().isEmpty();
  }

  FeatureRow count(Document document, Extraction extraction) {
    return extraction.count(TextCap.apply(document, maxCharacters));
  }
}
