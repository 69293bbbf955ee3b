package dev.folktag.classifiers;

import static java.util.Objects.requireNonNull;

import dev.folktag.classifiers.cluster.ClusterLimits;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.input.WordFilter;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.Trainer;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.text.TextFeatures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Trains models: documents, counts, weighted features, a hierarchy, a classifier for each node,
 * probabilities. It is immutable. The same corpus, options and seed give the same model on any
 * number of threads.
 */
public final class FolktagTrainer implements Trainer {
  private final Options options;

  /** What the builder was told, which a model's settings complete when its tags are changed. */
  private final Settings given;

  private final Set<Setting> forgotten;

  private FolktagTrainer(Options options, Settings given, Set<Setting> forgotten) {
    this.options = options;
    this.given = given;
    this.forgotten = forgotten;
  }

  /** Returns what two spellings have in common if they are one tag to the models it trains. */
  public String tagKey(String name) {
    return TagNames.identity(options.exactTags()).apply(name);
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
    ModelParts parts =
        new ModelLearning(options, options.effort(), prepared, prepared.data().labels().rowCount())
            .learn();
    Duration reading = prepared.corpus().reading();
    return new Training(
        model(prepared, parts),
        prepared.corpus().untagged(),
        prepared.mergedSpellings(),
        reading,
        Duration.ofNanos(counted - start).minus(reading),
        Duration.ofNanos(System.nanoTime() - counted));
  }

  /**
   * Trains on documents that are spread over a cluster, which reads them twice. The same documents,
   * recipe and limits give the same model, however they are partitioned. It has the quality of one
   * machine's, but not its bytes.
   *
   * @throws FolktagException if an option needs all the documents in one place, as high effort
   *     does, or they change meanwhile
   */
  public static TagModel trainOnCluster(
      Partitioned<Document> documents, TrainerRecipe recipe, ClusterLimits limits) {
    ClusterLearning learning =
        new ClusterLearning(documents, () -> recipe.trainer().options, limits);
    return recipe.trainer().model(learning.prepared(), learning.learn());
  }

  /**
   * Returns a model with these tags added, or retrained if it has them, in a small part of the time
   * of a full training. Every other tag keeps its scores and probabilities to the bit. The tags
   * hang from the root until the next full training. Options that this trainer was not given are
   * the model's.
   *
   * @param corpus the whole corpus, which is read twice: documents without the tags are the
   *     negatives
   * @throws FolktagException if no document has one of the tags, the corpus changes meanwhile, or
   *     an option that the model could not store was not given again
   */
  public TagModel learnTags(TagModel model, Corpus corpus, Collection<String> tags) {
    return layer(model, corpus).learn(tags);
  }

  /**
   * Adds, as {@link #learnTags} does, every tag of the corpus that the model lacks and has not
   * retired.
   */
  public TagModel learnNewTags(TagModel model, Corpus corpus) {
    return layer(model, corpus).learnNew();
  }

  private LayerLearning layer(TagModel model, Corpus corpus) {
    Set<Setting> unwanted = EnumSet.of(Setting.HIERARCHY);
    unwanted.addAll(forgotten);
    return new LayerLearning(options, given.over(model.settings(), unwanted), model, corpus);
  }

  /**
   * Says which of a corpus's category names make good tags, with the figures and reason for each.
   * They are judged with this trainer's features and learner; the kept ones come first.
   */
  public List<Candidate> candidates(Corpus corpus, CandidateCriteria criteria) {
    return new CandidateSelection(corpus, criteria, options).all();
  }

  /** Returns the hierarchy that training on this corpus would use, without training. */
  public Hierarchy hierarchy(Corpus corpus) {
    return options.hierarchy(Prepared.of(corpus, options).data(), 0);
  }

  private TagModel model(Prepared prepared, ModelParts parts) {
    return new TagModel(
        ModelInfo.of(settings(prepared, parts), prepared.corpus().documents(), parts),
        new ModelContent(
            new Layers(List.of(parts), options.exactTags()),
            options.policy(),
            options.maxCharacters()),
        options.settings().remembered(prepared.features().extractor()),
        options.workers(),
        null);
  }

  private Map<String, String> settings(Prepared prepared, ModelParts parts) {
    int groups = parts.stage().tree().size() - prepared.data().tags().size() - 1;
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("extractor", prepared.features().extractor().id());
    if (prepared.features().extractor() instanceof TextFeatures text) {
      settings.put("language", text.language());
    }
    settings.put("scaling", prepared.features().weights().scaling().name());
    settings.put("hierarchy", groups == 0 ? "flat" : groups + " groups");
    settings.put("learner", options.learner().description());
    settings.put("scoring", options.scoring().name());
    settings.put("exactTags", Boolean.toString(options.exactTags()));
    settings.put(
        "minDocumentFrequency", Objects.toString(options.minDocumentFrequency(), "automatic"));
    settings.put("halfLife", Objects.toString(options.halfLife(), "none"));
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
    private @Nullable Weighting textWeighting;
    private @Nullable Integer featuresPerClassifier;
    private Scoring scoring = Scoring.CALIBRATED;
    private @Nullable Boolean highEffort;
    private Policy policy = Policy.bestF1();
    private @Nullable Learner learner;
    private @Nullable Boolean untaggedAsNegatives;
    private boolean exactTags;
    private int maxCharacters = 1_000_000;
    private final List<String> excludedWords = new ArrayList<>();
    private @Nullable Predicate<String> wordFilter;
    private @Nullable Duration halfLife;
    private @Nullable TagModel earlier;
    private final Set<Setting> forgotten = EnumSet.noneOf(Setting.class);
    private @Nullable FeatureExtractor inheritedExtractor;
    private @Nullable Long seed;
    private Workers workers = Workers.all();
    private ProgressListener progress = ProgressListener.NONE;

    Builder() {}

    /** Sets the options of a published method. Call it first: later options override it. */
    public Builder preset(Preset preset) {
      return preset.applyTo(this);
    }

    /**
     * Retrains from an earlier model, so that suggestions do not shuffle: its hierarchy, spellings
     * and calibration are kept where they still fit. Weights and words come from the new corpus
     * alone. Every option is that model's, its excluded words and retired tags included. A learner,
     * weighting, hierarchy method or word filter of your own must be given again. Call it first:
     * later options override it.
     */
    public Builder from(TagModel model) {
      earlier = model;
      Layers layers = model.content().layers();
      exactTags = layers.exact();
      scoring = layers.base().scoring();
      policy = model.policy();
      maxCharacters = model.content().maxCharacters();
      inheritedExtractor = layers.base().features().extractor();
      if (inheritedExtractor instanceof TextFeatures features) {
        text = features.toBuilder();
        inheritedExtractor = text.build(); // Its options, with today's analysis.
      }
      return this;
    }

    /**
     * Takes the default for these, and not what the model remembers, in {@link #from} and in
     * changing a model's tags. An option that is set on this builder still holds.
     */
    public Builder forget(Setting... settings) {
      forgotten.addAll(List.of(settings));
      return this;
    }

    /** Sets what an SVM reads if the corpus turns out to be text. */
    Builder forText(TextFeatures.Builder features, Weighting weighting) {
      if (inheritedExtractor instanceof TextFeatures inherited) {
        features.language(inherited.language());
      }
      inheritedExtractor = null;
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

    /** Adds the date and time of text as features; see {@link TextFeatures.Builder#dates}. */
    public Builder dateFeatures(boolean on) {
      inheritedExtractor = null;
      text.dates(on);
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

    /** Says that tags are ids, in which letter case matters. By default it does not. */
    public Builder exactTags(boolean exact) {
      exactTags = exact;
      return this;
    }

    /**
     * Makes a document count half as much for each such period that it is older than the newest,
     * down to a hundredth. An undated one counts in full. Null turns it off.
     */
    public Builder halfLife(@Nullable Duration period) {
      if (period != null && period.toSeconds() < 1) {
        throw new IllegalArgumentException("halfLife must be at least a second, not " + period);
      }
      halfLife = period;
      return forget(Setting.HALF_LIFE);
    }

    /** Limits the characters read of a document, in training and tagging; by default a million. */
    public Builder maxCharacters(int characters) {
      maxCharacters = TagModel.requireCharacters(characters);
      return this;
    }

    /**
     * Keeps these words out of the model too, in any inflection and as parts of compounds such as
     * "word.com". The model remembers them as digests, which can confirm a guess but cannot be
     * read.
     */
    public Builder excludeWords(Collection<String> words) {
      excludedWords.addAll(words);
      return this;
    }

    /** Keeps out of the model each word that fails a test, which sees it as it would be stored. */
    public Builder wordFilter(Predicate<String> keep) {
      wordFilter = requireNonNull(keep, "keep");
      return this;
    }

    /**
     * Borrows threads from an executor, for training and for the model's batches, and starts none.
     * The calling thread works too, so a busy executor only slows the work.
     */
    public Builder executor(Executor executor) {
      workers = workers.on(executor);
      return this;
    }

    /** Sets the seed of every random choice. The default is 1. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Limits the threads that train, and that tag the model's batches. The default is one for each
     * processor.
     */
    public Builder threads(int threads) {
      workers = workers.withThreads(threads);
      return this;
    }

    /** Sets who hears of progress. */
    public Builder progress(ProgressListener listener) {
      progress = requireNonNull(listener, "listener");
      return this;
    }

    /**
     * Returns the trainer.
     *
     * @throws FolktagException if an option that the earlier model could not store was not given
     *     again
     */
    public FolktagTrainer build() {
      if (language != null && extractor != null) {
        throw new IllegalStateException(
            "set the language on your own extractor, not on the trainer");
      }
      TextFeatures textExtractor = (language == null ? text : text.language(language)).build();
      FeatureExtractor reader =
          extractor == null && language == null ? inheritedExtractor : extractor;
      Settings given =
          new Settings(
              learner,
              featuresPerClassifier,
              weighting,
              textWeighting,
              hierarchy,
              minDocumentFrequency,
              halfLife,
              highEffort,
              untaggedAsNegatives,
              seed,
              new WordFilter(List.copyOf(excludedWords), Set.of(), wordFilter),
              List.of(),
              Set.of());
      Settings settings = given;
      boolean keepsTree = false;
      if (earlier != null) {
        settings = given.over(earlier.settings(), forgotten);
        requireSameStems(earlier, settings.words(), reader != null ? reader : textExtractor);
        keepsTree =
            hierarchy == null
                && Objects.equals(settings.hierarchy(), earlier.settings().hierarchy())
                && !(settings.hierarchy() instanceof HierarchyMethod.Supplied);
      }
      return new FolktagTrainer(
          new Options(
              reader,
              textExtractor,
              settings,
              scoring,
              exactTags,
              maxCharacters,
              earlier == null ? null : earlier.content().layers(),
              keepsTree,
              policy,
              workers,
              progress),
          given,
          Set.copyOf(forgotten));
    }

    /** A digest cannot be stemmed in another way, and the new stem would give its word away. */
    private static void requireSameStems(TagModel earlier, WordFilter words, FeatureExtractor now) {
      FeatureExtractor before = earlier.content().layers().base().features().extractor();
      boolean same =
          (before instanceof TextFeatures a && now instanceof TextFeatures b)
              ? a.language().equals(b.language())
              : before.id().equals(now.id());
      if (!same && !words.digests().isEmpty() && words.excluded().isEmpty()) {
        throw new FolktagException(
            "the model's excluded words are known only in its own language and extractor;"
                + " give them again, or forget them");
      }
    }
  }
}
