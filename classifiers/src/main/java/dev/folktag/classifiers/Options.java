package dev.folktag.classifiers;

import dev.folktag.classifiers.input.NameWords;
import dev.folktag.classifiers.input.WordFilter;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A trainer's options. A null one follows the corpus, and for text falls back on the text's.
 *
 * @param keepsTree whether the earlier model's tree is kept while it fits
 */
record Options(
    @Nullable FeatureExtractor extractor,
    FeatureExtractor textExtractor,
    Settings settings,
    Scoring scoring,
    boolean exactTags,
    int maxCharacters,
    @Nullable Layers earlier,
    boolean keepsTree,
    Policy policy,
    Workers workers,
    ProgressListener progress) {

  Learner learner() {
    Learner learner = Objects.requireNonNullElse(settings.learner(), Learner.svm());
    Integer features = settings.featuresPerClassifier();
    return features == null ? learner : learner.onBestFeatures(features);
  }

  @Nullable Weighting weighting() {
    return settings.weighting();
  }

  Weighting textWeighting() {
    return Objects.requireNonNullElse(settings.textWeighting(), Weighting.tfIdf());
  }

  @Nullable Integer minDocumentFrequency() {
    return settings.minDocumentFrequency();
  }

  @Nullable Duration halfLife() {
    return settings.halfLife();
  }

  boolean highEffort() {
    return Objects.requireNonNullElse(settings.highEffort(), false);
  }

  boolean untaggedAsNegatives() {
    return Objects.requireNonNullElse(settings.untaggedAsNegatives(), false);
  }

  long seed() {
    return Objects.requireNonNullElse(settings.seed(), 1L);
  }

  WordFilter wordFilter() {
    return settings.words();
  }

  UnaryOperator<String> tagKey() {
    return TagNames.identity(exactTags);
  }

  /** Returns {@link #tagKey}, but empty for a retired tag, whose documents are still negatives. */
  UnaryOperator<String> learnedTagKey() {
    Set<String> retired = settings.retired().stream().map(tagKey()).collect(Collectors.toSet());
    return tagKey().andThen(key -> retired.contains(key) ? "" : key)::apply;
  }

  /** Returns a tag's name as the earlier model spelled it, if it had the tag. */
  String spelling(String tag) {
    return earlier == null || exactTags ? tag : earlier.find(tag).map(Layers.Tag::name).orElse(tag);
  }

  /** Returns the options for a flat layer over a model, which reads as the model does. */
  Options forLayerOver(ModelContent model, Settings of) {
    ModelParts base = model.layers().base();
    return new Options(
        base.features().extractor(),
        textExtractor,
        new Settings(
            of.learner(),
            of.featuresPerClassifier(),
            of.weighting(),
            of.textWeighting(),
            HierarchyMethod.flat(),
            // A word of one sampled document is mostly in more of the whole, so there is no floor.
            Objects.requireNonNullElse(of.minDocumentFrequency(), 1),
            of.halfLife(),
            of.highEffort(),
            true,
            of.seed(),
            of.words(),
            List.of(),
            Set.of()),
        base.scoring(),
        model.layers().exact(),
        model.maxCharacters(),
        model.layers(),
        false,
        policy,
        workers,
        progress);
  }

  /** Returns the words of tags' names that the model is to look for. */
  NameWords nameWords(List<String> tags, FeatureExtractor reader) {
    return scoring == Scoring.CALIBRATED
        ? NameWords.of(tags, reader, wordFilter().forFeaturesOf(reader))
        : NameWords.none(tags);
  }

  Effort effort() {
    return Effort.of(highEffort(), scoring == Scoring.CALIBRATED);
  }

  /** Builds one of the hierarchies that are averaged; the default effort has only the first. */
  Hierarchy hierarchy(TaggedRows data, int number) {
    return hierarchy(data, CorpusSize.of(data), number);
  }

  /** Builds a hierarchy from a sample of a corpus of some size. */
  Hierarchy hierarchy(TaggedRows data, CorpusSize size, int number) {
    progress.progress("arranging", 0, -1);
    HierarchyMethod method = settings.hierarchy();
    HierarchyMethod chosen =
        method != null ? method : new AutomaticHierarchy(effort().flatWork(), size);
    if (keepsTree && earlier != null && number < earlier.base().stage().trees().size()) {
      chosen = new InheritedHierarchy(earlier.base().stage().trees().get(number).tree(), chosen);
    }
    return chosen.build(data, Seeds.derive(seed(), number), workers);
  }
}
