package dev.folktag.classifiers;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import org.jspecify.annotations.Nullable;

/** A trainer's options. A null one follows the corpus. */
record Options(
    @Nullable FeatureExtractor extractor,
    @Nullable Weighting weighting,
    @Nullable Integer minDocumentFrequency,
    @Nullable HierarchyMethod method,
    Learner learner,
    boolean highEffort,
    boolean untaggedAsNegatives,
    Policy policy,
    long seed,
    Workers workers,
    ProgressListener progress) {

  HierarchyMethod hierarchy(Effort effort) {
    return method != null ? method : new AutomaticHierarchy(effort.flatWork());
  }
}
