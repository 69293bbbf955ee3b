package dev.folktag.classifiers.train;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Model;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.ScoringRule;
import dev.folktag.classifiers.model.Settings;
import dev.folktag.core.Corpus;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import java.util.Collection;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Adds tags to a model, or retrains them: the usual pipeline, on a sample. With the usual kind of
 * learner the tags then join the model's {@link OpenLayer}; with any other they make a new layer.
 *
 * @param settings the trainer's, over the model's
 */
public record TagAddition(
    Model model, Corpus corpus, Settings settings, Workers workers, ProgressListener progress) {
  public Model learn(Collection<String> tags) {
    Set<String> wanted = tags.stream().map(model.tags()::key).collect(Collectors.toSet());
    TagSample sample = sample(wanted::contains);
    for (String tag : tags) {
      if (!sample.tags().contains(model.tags().key(tag))) {
        throw new FolktagException("no document has the tag \"" + tag + "\"");
      }
    }
    return add(sample);
  }

  /** Learns every tag of the corpus that the model lacks and has not retired. */
  public Model learnNew() {
    Set<String> retired =
        settings.retired().stream().map(model.tags()::key).collect(Collectors.toSet());
    return add(sample(tag -> model.tags().find(tag).isEmpty() && !retired.contains(tag)));
  }

  private TagSample sample(Predicate<String> wanted) {
    return TagSample.of(
        corpus.filter(options(settings)::learnsFrom), wanted, model.tags()::key, settings.seed());
  }

  private TrainingOptions options(Settings with) {
    FeatureExtractor extractor = model.base().features().extractor();
    return new TrainingOptions(
        extractor,
        extractor,
        with,
        model.base().scoring(),
        model.tags().exact(),
        model.maxCharacters(),
        model,
        false,
        workers,
        progress);
  }

  private Model add(TagSample sample) {
    if (sample.tags().isEmpty()) {
      return model;
    }
    if (!sample.hasNegatives()
        && !model.tags().names().stream()
            .map(model.tags()::key)
            .allMatch(sample.tags()::contains)) {
      throw new FolktagException(
          "every document has one of the tags to learn, so nothing shows when none applies; give the whole corpus");
    }
    boolean open = canBeOpen();
    TrainingOptions options =
        options(
            settings
                .with(Option.HIERARCHY, HierarchyMethod.flat())
                .with(Option.UNTAGGED_AS_NEGATIVES, true)
                .with(Option.RETIRED_TAGS, null)
                .with(Option.HIGH_EFFORT, !open && settings.isOn(Option.HIGH_EFFORT))
                // A word that is rare in the sample may be common in the corpus.
                .with(
                    Option.MIN_DOCUMENT_FREQUENCY,
                    settings.get(Option.MIN_DOCUMENT_FREQUENCY).orElse(1)));
    OpenLayer joined = new OpenLayer(model.layersWithout(sample.tags()));
    TrainingSet set =
        TrainingSet.of(
            new LocalCorpus(sample.corpus(), options),
            options,
            open ? joined::adapt : space -> space);
    Layer layer =
        new Pipeline(set, options, options.effort().forAddedTags())
            .learn((double) sample.standsFor() / set.documents(), null)
            .layer();
    return model.with(joined.plus(layer), remembered(layer.features().extractor()));
  }

  /** Other learners and weightings depend on the whole vocabulary, so theirs cannot grow. */
  private boolean canBeOpen() {
    return model.base().scoring() == ScoringRule.CALIBRATED
        && settings.learner().kind() == Learner.Kind.MARGIN
        && Stream.of(Option.WEIGHTING, Option.FEATURES_PER_CLASSIFIER)
            .allMatch(option -> settings.get(option).isEmpty());
  }

  /** The model keeps its own options, and takes on only the words and tags to keep out. */
  private Settings remembered(FeatureExtractor extractor) {
    return model
        .settings()
        .without(Option.WORD_FILTER, settings.get(Option.WORD_FILTER).isPresent())
        .with(Option.DIGESTS, settings.words().digestsFor(extractor))
        .with(Option.RETIRED_TAGS, settings.retired());
  }
}
