package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.input.Extraction;
import dev.folktag.classifiers.input.TextCap;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.internal.Sketch;

/** The part of a trainer's options that executors use. */
public record Tools(
    FeatureExtractor extractor, boolean keepUntagged, int maxCharacters, Learner learner) {
  boolean learnsFrom(Document document) {
    return keepUntagged || !document.tags().isEmpty();
  }

  Sketch sketch(Document document) {
    return Sketch.of(TextCap.apply(document, maxCharacters));
  }

  FeatureRow count(Document document, Extraction extraction) {
    return extraction.count(TextCap.apply(document, maxCharacters));
  }
}
