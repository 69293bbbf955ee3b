package dev.folktag.classifiers;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.support.Seeds;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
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
    Policy policy,
    long seed,
    Workers workers,
    ProgressListener progress) {

  Effort effort() {
    return Effort.of(highEffort, scoring == Scoring.CALIBRATED);
  }

  /** Builds one of the hierarchies that are averaged; the default effort has only the first. */
  Hierarchy hierarchy(TaggedRows data, int number) {
    progress.progress("arranging", 0, -1);
    HierarchyMethod chosen = method != null ? method : new AutomaticHierarchy(effort().flatWork());
    return chosen.build(data, Seeds.derive(seed, number), workers);
  }
}
