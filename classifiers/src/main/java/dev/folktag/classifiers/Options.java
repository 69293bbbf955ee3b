package dev.folktag.classifiers;

import dev.folktag.classifiers.input.NameWords;
import dev.folktag.classifiers.input.WordFilter;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.TagNames;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.support.Seeds;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A trainer's options. A null one follows the corpus, and for text falls back on the text's. */
record Options(
    @Nullable FeatureExtractor extractor,
    @Nullable Weighting weighting,
    FeatureExtractor textExtractor,
    Weighting textWeighting,
    @Nullable Integer minDocumentFrequency,
    @Nullable HierarchyMethod method,
    Learner learner,
    Scoring scoring,
    boolean highEffort,
    boolean untaggedAsNegatives,
    boolean exactTags,
    int maxCharacters,
    WordFilter wordFilter,
    @Nullable Duration halfLife,
    @Nullable Layers earlier,
    Policy policy,
    long seed,
    Workers workers,
    ProgressListener progress) {

  UnaryOperator<String> tagKey() {
    return TagNames.identity(exactTags);
  }

  /** Returns a tag's name as the earlier model spelled it, if it had the tag. */
  String spelling(String tag) {
    return earlier == null || exactTags ? tag : earlier.find(tag).map(Layers.Tag::name).orElse(tag);
  }

  /**
   * Returns the options for a layer over a model: its way of reading, and no tree of the user's.
   */
  Options forLayerOver(TagModel over) {
    ModelContent model = over.content();
    StoredOptions stored = StoredOptions.of(over);
    // A word of one sampled document is mostly in more of the whole, so the default is no floor.
    int floor =
        Objects.requireNonNullElse(
            minDocumentFrequency, Objects.requireNonNullElse(stored.minDocumentFrequency(), 1));
    ModelParts base = model.layers().base();
    return new Options(
        base.features().extractor(),
        weighting,
        textExtractor,
        textWeighting,
        floor,
        HierarchyMethod.flat(),
        learner,
        base.scoring(),
        highEffort,
        true,
        model.layers().exact(),
        model.maxCharacters(),
        wordFilter,
        halfLife != null ? halfLife : stored.halfLife(),
        model.layers(),
        policy,
        seed,
        workers,
        progress);
  }

  /** Returns the words of tags' names that the model is to look for. */
  NameWords nameWords(List<String> tags, FeatureExtractor reader) {
    return scoring == Scoring.CALIBRATED
        ? NameWords.of(tags, reader, wordFilter.forFeaturesOf(reader))
        : NameWords.none(tags);
  }

  Effort effort() {
    return Effort.of(highEffort, scoring == Scoring.CALIBRATED);
  }

  /** Builds one of the hierarchies that are averaged; the default effort has only the first. */
  Hierarchy hierarchy(TaggedRows data, int number) {
    return hierarchy(data, CorpusSize.of(data), number);
  }

  /** Builds a hierarchy from a sample of a corpus of some size. */
  Hierarchy hierarchy(TaggedRows data, CorpusSize size, int number) {
    progress.progress("arranging", 0, -1);
    HierarchyMethod chosen =
        method != null ? method : new AutomaticHierarchy(effort().flatWork(), size);
    if (method == null && earlier != null && number < earlier.base().stage().trees().size()) {
      chosen = new InheritedHierarchy(earlier.base().stage().trees().get(number).tree(), chosen);
    }
    return chosen.build(data, Seeds.derive(seed, number), workers);
  }
}
