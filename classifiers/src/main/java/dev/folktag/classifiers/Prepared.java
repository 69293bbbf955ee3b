package dev.folktag.classifiers;

import dev.folktag.classifiers.input.CorpusCounter;
import dev.folktag.classifiers.input.CountedCorpus;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.input.NameWords;
import dev.folktag.classifiers.input.ReadCorpus;
import dev.folktag.classifiers.input.ReadyVectors;
import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.classifiers.input.TextCap;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.support.Workers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A corpus that is counted and weighted.
 *
 * @param floor the fewest documents that a kept feature is in, unless it is part of a tag's name
 * @param nameFeatures the features of each tag's name
 */
record Prepared(
    CountedCorpus corpus,
    int floor,
    FeatureSpace features,
    TaggedRows data,
    SparseMatrix nameFeatures) {
  static Prepared of(Corpus source, Options options) {
    Integer given = options.minDocumentFrequency();
    ReadCorpus read =
        CorpusCounter.count(
            () ->
                source
                    .documents()
                    .map(document -> TextCap.apply(document, options.maxCharacters())),
            first -> extractor(first, options),
            options.learnedTagKey(),
            options.untaggedAsNegatives(),
            given != null && given == 1,
            options.workers(),
            options.progress());
    Workers.checkInterrupted();
    int floor = given != null ? given : read.automaticFloor();
    Predicate<String> allowed = options.wordFilter().forFeaturesOf(read.extractor());
    NameWords names = options.nameWords(read.tags(), read.extractor());
    return of(
        read.finish(floor, allowed, names.vocabulary(), options::spelling), floor, names, options);
  }

  static Prepared of(CountedCorpus corpus, int floor, NameWords names, Options options) {
    requireTags(corpus);
    Workers.checkInterrupted();
    FeatureSpace features = FeatureSpace.fit(corpus, weighting(corpus, options));
    return new Prepared(
        corpus, floor, features, weighted(corpus, features), names.features(corpus));
  }

  /** Returns this with the rows of other documents at hand. */
  Prepared withRows(SparseMatrix counts, SparseMatrix labels, RowFacts facts) {
    CountedCorpus other = corpus.withRows(counts, labels, facts);
    return new Prepared(other, floor, features, weighted(other, features), nameFeatures);
  }

  private static TaggedRows weighted(CountedCorpus corpus, FeatureSpace features) {
    Workers.checkInterrupted();
    return new TaggedRows(
        corpus.tags(), corpus.labels(), features.weights().apply(corpus.counts()));
  }

  private static FeatureExtractor extractor(List<Document> first, Options options) {
    FeatureExtractor extractor = options.extractor();
    if (extractor != null) {
      return extractor;
    }
    boolean vectors = first.stream().anyMatch(document -> document.vector().isPresent());
    return vectors ? ReadyVectors.INSTANCE : options.textExtractor();
  }

  Map<String, List<String>> mergedSpellings() {
    Map<String, List<String>> merged = new LinkedHashMap<>();
    for (int tag = 0; tag < corpus.tags().size(); tag++) {
      if (corpus.spellings().get(tag).size() > 1) {
        merged.put(corpus.tags().get(tag), corpus.spellings().get(tag));
      }
    }
    return Collections.unmodifiableMap(merged);
  }

  private static Weighting weighting(CountedCorpus corpus, Options options) {
    Weighting weighting = options.weighting();
    if (weighting != null) {
      return weighting;
    }
    if (options.learner().kind() == Learner.Kind.LOG_ODDS) {
      return Weighting.none();
    }
    return corpus.hasReadyVectors() ? Weighting.unitLength() : options.textWeighting();
  }

  private static void requireTags(CountedCorpus corpus) {
    if (corpus.tags().isEmpty()) {
      int all = corpus.documents() + corpus.untagged();
      throw new FolktagException(
          all == 0 ? "the corpus has no documents" : "none of the " + all + " documents has a tag");
    }
  }

  /** Checks for what classifiers need and a hierarchy does not. */
  void requireLearnable() {
    requireLearnable(corpus.counts().entryCount(), corpus.labels().columnSizes());
  }

  /** Takes the features that all documents have between them, and how many have each tag. */
  void requireLearnable(long entries, int[] uses) {
    if (entries == 0) {
      throw new FolktagException(
          floor == 1
              ? "the tagged documents have no words or other features"
              : "no word or other feature is in " + floor + " or more tagged documents");
    }
    for (int tag = 0; corpus.untagged() > 0 && tag < uses.length; tag++) {
      if (uses[tag] == corpus.documents()) {
        throw new FolktagException(
            "every tagged document has the tag \""
                + corpus.tags().get(tag)
                + "\", so nothing shows when it does not apply. If the "
                + corpus.untagged()
                + " untagged documents are such cases, set untaggedAsNegatives"
                + " (--untagged-as-negatives); if not, remove them");
      }
    }
  }
}
