package dev.folktag.classifiers;

import dev.folktag.classifiers.math.Lanes;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;

/**
 * The default hierarchy, whose depth follows the corpus. A tree saves time, but loses a little
 * quality when tags are few, and when most are too rare to be placed well.
 *
 * @param flatWork the most work, in features visited by one pass, that a flat model may take
 * @param size that of the whole corpus, of which the data may be a sample
 */
record AutomaticHierarchy(long flatWork, CorpusSize size) implements HierarchyMethod {
  private static final int FEW_TAGS = 256;
  private static final int RARE_USES = 20;
  private static final int FAN_OUT = 4 * Lanes.COUNT;

  /** What a row costs besides its features. */
  private static final int ROW_WORK = 8;

  @Override
  public Hierarchy build(TaggedRows data, long seed, Workers workers) {
    return choose(data.tags().size()).build(data, seed, workers);
  }

  private HierarchyMethod choose(int tags) {
    long blocks = (tags + Lanes.COUNT - 1L) / Lanes.COUNT;
    long work = blocks * (size.features() + (long) ROW_WORK * size.documents());
    boolean mostlyRare = size.labels() < (long) RARE_USES * tags;
    // With rare tags come rare words, and the weights to keep outweigh the rows to visit.
    if (tags <= FAN_OUT
        || (tags <= FEW_TAGS && work <= flatWork)
        || (mostlyRare && work <= flatWork / 4)) {
      return HierarchyMethod.flat();
    }
    return mostlyRare
        ? HierarchyMethod.balanced(4 * Lanes.COUNT, 4 * FAN_OUT)
        : HierarchyMethod.balanced(Lanes.COUNT, FAN_OUT);
  }
}
