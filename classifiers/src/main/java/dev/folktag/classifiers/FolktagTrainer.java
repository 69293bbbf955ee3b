package dev.folktag.classifiers;

import static java.util.Objects.requireNonNull;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.Trainer;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.text.TextFeatures;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Trains models: documents, counts, weighted features, a hierarchy, a classifier for each node,
 * probabilities. It is immutable. The same corpus, options and seed give the same model on any
 * number of threads.
 */
public final class FolktagTrainer implements Trainer {
  private final Options options;

  private FolktagTrainer(Options options) {
    this.options = options;
  }

  @Override
  public TagModel train(Corpus corpus) {
    return run(corpus).model();
  }

  /** Trains as {@link #train} does, and also says what was left out and where the time went. */
  public Training run(Corpus corpus) {
    long start = System.nanoTime();
    Prepared prepared = Prepared.of(corpus, options);
    prepared.requireLearnable();
    long counted = System.nanoTime();
    ModelParts parts = new ModelLearning(options, prepared).learn();
    ModelInfo info =
        ModelInfo.of(settings(prepared, parts), prepared.data().labels().rowCount(), parts);
    Duration reading = prepared.corpus().reading();
    return new Training(
        new TagModel(info, parts, options.policy(), Workers.all()),
        prepared.corpus().untagged(),
        reading,
        Duration.ofNanos(counted - start).minus(reading),
        Duration.ofNanos(System.nanoTime() - counted));
  }

  /** Returns the hierarchy that training on this corpus would use, without training. */
  public Hierarchy hierarchy(Corpus corpus) {
    return options.hierarchy(Prepared.of(corpus, options).data(), 0);
  }

  private Map<String, String> settings(Prepared prepared, ModelParts parts) {
    int groups = parts.stage().tree().size() - prepared.data().tags().size() - 1;
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("extractor", prepared.features().extractor().id());
    if (prepared.features().extractor() instanceof TextFeatures text) {
      settings.put("language", text.language());
    }
    settings.put("minDocumentFrequency", Integer.toString(prepared.floor()));
    settings.put("scaling", prepared.features().weights().scaling().name());
    settings.put("hierarchy", groups == 0 ? "flat" : groups + " groups");
    settings.put("learner", options.learner().description());
    settings.put("scoring", options.scoring().name());
    settings.put("highEffort", Boolean.toString(options.highEffort()));
    settings.put("untaggedAsNegatives", Boolean.toString(options.untaggedAsNegatives()));
    settings.put("seed", Long.toString(options.seed()));
    return settings;
  }

  /** Sets a trainer's options. Each has a default, and a bad value fails at its setter. */
  public static final class Builder {
    private @Nullable FeatureExtractor extractor;
    private @Nullable Weighting weighting;
    private @Nullable Integer minDocumentFrequency;
    private @Nullable HierarchyMethod hierarchy;
    private TextFeatures.Builder text = TextFeatures.builder();
    private @Nullable String language;
    private Weighting textWeighting = Weighting.tfIdf();
    private @Nullable Integer featuresPerClassifier;
    private Scoring scoring = Scoring.CALIBRATED;
    private boolean highEffort;
    private Policy policy = Policy.bestF1();
    private Learner learner = Learner.svm();
    private boolean untaggedAsNegatives;
    private long seed = 1;
    private Workers workers = Workers.all();
    private ProgressListener progress = ProgressListener.NONE;

    Builder() {}

    /** Sets the options of a published method. Call it first: later options override it. */
    public Builder preset(Preset preset) {
      preset.applyTo(this);
      return this;
    }

    /** Sets what an SVM reads if the corpus turns out to be text. */
    Builder forText(TextFeatures.Builder features, Weighting weighting) {
      text = features;
      textWeighting = weighting;
      return this;
    }

    /**
     * Sets the language of the text, such as "de" or "ja"; see {@link
     * TextFeatures.Builder#language}. The model stores it. With an {@link #extractor} of your own,
     * set it there instead.
     */
    public Builder language(String code) {
      text.language(code);
      language = code;
      return this;
    }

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

    /** Confines each classifier to its features of most information gain. By default it has all. */
    public Builder featuresPerClassifier(int features) {
      if (features < 1) {
        throw new IllegalArgumentException(
            "featuresPerClassifier must be at least 1, not " + features);
      }
      featuresPerClassifier = features;
      return this;
    }

    /** Sets how classifiers' scores become probabilities. The default is calibrated. */
    public Builder scoring(Scoring scoring) {
      this.scoring = requireNonNull(scoring, "scoring");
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

    /**
     * Trades time for quality: several hierarchies are averaged, and the nearest training documents
     * vote. Training and tagging take several times as long, and the model holds every training
     * document's features and tags.
     */
    public Builder highEffort(boolean high) {
      highEffort = high;
      return this;
    }

    /** Sets how the model chooses tags, which {@link TagModel#withPolicy} can change later. */
    public Builder policy(Policy policy) {
      this.policy = requireNonNull(policy, "policy");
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
      if (language != null && extractor != null) {
        throw new IllegalStateException(
            "set the language on your own extractor, not on the trainer");
      }
      TextFeatures textExtractor = (language == null ? text : text.language(language)).build();
      return new FolktagTrainer(
          new Options(
              extractor,
              weighting,
              textExtractor,
              textWeighting,
              minDocumentFrequency,
              hierarchy,
              featuresPerClassifier == null
                  ? learner
                  : learner.onBestFeatures(featuresPerClassifier),
              scoring,
              highEffort,
              untaggedAsNegatives,
              policy,
              seed,
              workers,
              progress));
    }
  }
}
