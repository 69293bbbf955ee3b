package dev.folktag.hierarchy;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import java.util.Locale;

/** Constants, not lambdas, so that a model can tell them from a caller's own. */
enum FixedMethod implements HierarchyMethod {
  FLAT,
  WIRANTONO;

  @Override
  public Hierarchy build(TaggedRows data, long seed, Workers workers) {
    return switch (this) {
      case FLAT -> Hierarchy.flat(data.tags());
      case WIRANTONO -> ClusteredMethod.wirantono(data.tags().size()).build(data, seed, workers);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
