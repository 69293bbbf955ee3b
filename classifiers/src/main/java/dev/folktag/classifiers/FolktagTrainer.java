package dev.folktag.classifiers;

import static java.util.Objects.requireNonNull;

import dev.folktag.classifiers.input.CorpusCounter;
import dev.folktag.classifiers.input.CountedCorpus;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.classifiers.tree.TreeLayout;
import dev.folktag.classifiers.tree.TreeTrainer;
import dev.folktag.core.Corpus;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.Trainer;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Trains models: documents, counts, weighted features, a hierarchy, a classifier for each node. It
 * is immutable. The same corpus, options and seed give the same model on any number of threads.
 */
public final class FolktagTrainer implements Trainer {
  /** In a smaller corpus, even a word of one document is worth keeping. */
  private static final int DOCUMENTS_FOR_A_FLOOR = 5000;

  private final @Nullable FeatureExtractor extractor;
  private final @Nullable Weighting weighting;
  private final @Nullable Integer minDocumentFrequency;
  private final HierarchyMethod hierarchy;
  private final Learner learner;
  private final boolean untaggedAsNegatives;
  private final long seed;
  private final Workers workers;
  private final ProgressListener progress;

  private FolktagTrainer(Builder builder) {
    extractor = builder.extractor;
    weighting = builder.weighting;
    minDocumentFrequency = builder.minDocumentFrequency;
    hierarchy = builder.hierarchy;
    learner = builder.learner;
    untaggedAsNegatives = builder.untaggedAsNegatives;
    seed = builder.seed;
    workers = builder.workers;
    progress = builder.progress;
  }

  @Override
  public TagModel train(Corpus corpus) {
    return run(corpus).model();
  }

  /** Trains as {@link #train} does, and also says what was left out and where the time went. */
  public Training run(Corpus source) {
    long start = System.nanoTime();
    CountedCorpus corpus =
        CorpusCounter.count(source, extractor, untaggedAsNegatives, workers, progress);
    int floor = floor(corpus);
    corpus = corpus.withFloor(floor);
    requireLearnable(corpus, floor);
    FeatureSpace features = FeatureSpace.fit(corpus, weighting(corpus));
    TaggedRows data =
        new TaggedRows(corpus.tags(), corpus.labels(), features.weights().apply(corpus.counts()));
    long counted = System.nanoTime();

    progress.progress("arranging", 0, -1);
    TagTree tree = TreeLayout.of(hierarchy.build(data, seed, workers), corpus.tags());
    LinearTree classifiers = TreeTrainer.train(tree, data, learner, seed, workers, progress);
    ModelInfo info = new ModelInfo(settings(features, floor), corpus.counts().rowCount());
    return new Training(
        new TagModel(info, features, classifiers, Policy.minProbability(0.25), Workers.all()),
        corpus.untagged(),
        corpus.reading(),
        Duration.ofNanos(counted - start).minus(corpus.reading()),
        Duration.ofNanos(System.nanoTime() - counted));
  }

  private int floor(CountedCorpus corpus) {
    if (minDocumentFrequency != null) {
      return minDocumentFrequency;
    }
    return corpus.hasReadyVectors() || corpus.counts().rowCount() < DOCUMENTS_FOR_A_FLOOR ? 1 : 2;
  }

  private Weighting weighting(CountedCorpus corpus) {
    if (weighting != null) {
      return weighting;
    }
    if (learner.kind() == Learner.Kind.LOG_ODDS) {
      return Weighting.none();
    }
    return corpus.hasReadyVectors() ? Weighting.unitLength() : Weighting.tfIdf();
  }

  private static void requireLearnable(CountedCorpus corpus, int floor) {
    int documents = corpus.counts().rowCount();
    if (corpus.tags().isEmpty()) {
      int all = documents + corpus.untagged();
      throw new FolktagException(
          all == 0 ? "the corpus has no documents" : "none of the " + all + " documents has a tag");
    }
    if (corpus.vocabulary().size() == 0) {
      throw new FolktagException(
          floor == 1
              ? "the tagged documents have no words or other features"
              : "no word or other feature is in " + floor + " or more tagged documents");
    }
    int[] uses = corpus.labels().columnSizes();
    for (int tag = 0; corpus.untagged() > 0 && tag < uses.length; tag++) {
      if (uses[tag] == documents) {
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

  private Map<String, String> settings(FeatureSpace features, int floor) {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("extractor", features.extractor().id());
    settings.put("minDocumentFrequency", Integer.toString(floor));
    settings.put("learner", learner.description());
    settings.put("untaggedAsNegatives", Boolean.toString(untaggedAsNegatives));
    settings.put("seed", Long.toString(seed));
    return settings;
  }

  /** Sets a trainer's options. Each has a default, and a bad value fails at its setter. */
  public static final class Builder {
    private @Nullable FeatureExtractor extractor;
    private @Nullable Weighting weighting;
    private @Nullable Integer minDocumentFrequency;
    private HierarchyMethod hierarchy = AutomaticHierarchy.INSTANCE;
    private Learner learner = Learner.svm();
    private boolean untaggedAsNegatives;
    private long seed = 1;
    private Workers workers = Workers.all();
    private ProgressListener progress = ProgressListener.NONE;

    Builder() {}

    /** Sets the features. By default they are the documents' vectors, or else their text. */
    public Builder extractor(FeatureExtractor extractor) {
      this.extractor = requireNonNull(extractor, "extractor");
      return this;
    }

    /**
     * Sets the weighting. By default an SVM reads text as TF-IDF and vectors at unit length, and
     * Naive Bayes reads counts.
     */
    public Builder weighting(Weighting weighting) {
      this.weighting = requireNonNull(weighting, "weighting");
      return this;
    }

    /** Drops features that fewer documents have. By default it is 2 in a large corpus of text. */
    public Builder minDocumentFrequency(int documents) {
      if (documents < 1) {
        throw new IllegalArgumentException(
            "minDocumentFrequency must be at least 1, not " + documents);
      }
      minDocumentFrequency = documents;
      return this;
    }

    /** Sets how tags are arranged. By default the depth follows the corpus. */
    public Builder hierarchy(HierarchyMethod method) {
      hierarchy = requireNonNull(method, "method");
      return this;
    }

    /** Trains down your own tree. Tags that it lacks hang from the root. */
    public Builder hierarchy(Hierarchy hierarchy) {
      return hierarchy(HierarchyMethod.of(hierarchy));
    }

    /** Sets the learner. The default is {@link Learner#svm()}. */
    public Builder learner(Learner learner) {
      this.learner = requireNonNull(learner, "learner");
      return this;
    }

    /**
     * Says that a document without tags is one that deserves none. By default it counts as not yet
     * tagged, and is left out.
     */
    public Builder untaggedAsNegatives(boolean negatives) {
      untaggedAsNegatives = negatives;
      return this;
    }

    /** Sets the seed of every random choice. The default is 1. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Limits the threads that train. The default is one for each processor. */
    public Builder threads(int threads) {
      workers = Workers.of(threads);
      return this;
    }

    /** Sets who hears of progress. */
    public Builder progress(ProgressListener listener) {
      progress = requireNonNull(listener, "listener");
      return this;
    }

    /** Returns the trainer. */
    public FolktagTrainer build() {
      return new FolktagTrainer(this);
    }
  }
}
