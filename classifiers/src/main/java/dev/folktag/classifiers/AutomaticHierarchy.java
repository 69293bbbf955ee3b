package dev.folktag.classifiers;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;

/** The default hierarchy, whose depth follows the corpus. */
enum AutomaticHierarchy implements HierarchyMethod {
  INSTANCE;

  @Override
  public Hierarchy build(TaggedRows data, long seed, Workers workers) {
    HierarchyMethod method =
        data.tags().size() <= 256 ? HierarchyMethod.flat() : HierarchyMethod.balanced(16, 64);
    return method.build(data, seed, workers);
  }
}
