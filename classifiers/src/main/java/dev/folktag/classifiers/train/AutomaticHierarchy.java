package dev.folktag.classifiers.train;

import dev.folktag.classifiers.math.Lanes;
import dev.folktag.hierarchy.HierarchyMethod;

/**
 * The default hierarchy, whose depth follows the corpus. A tree saves time, but loses a little
 * quality when tags are few, and when most are too rare to be placed well.
 */
final class AutomaticHierarchy {
  private static final int FEW_TAGS = 256;
  private static final int RARE_USES = 20;
  private static final int FAN_OUT = 4 * Lanes.COUNT;

  /** What a row costs besides its features. */
  private static final int ROW_WORK = 8;

  private AutomaticHierarchy() {}

  /** Takes the most work, in features visited by one pass, that a flat model may take. */
  static HierarchyMethod choose(TrainingSet set, long flatWork) {
    int tags = set.tags().names().size();
    long blocks = (tags + Lanes.COUNT - 1L) / Lanes.COUNT;
    long work = blocks * (set.rows().entries() + (long) ROW_WORK * set.documents());
    boolean mostlyRare = set.tagUses() < (long) RARE_USES * tags;
    // Rare tags bring rare words, whose many weights make a flat model costlier, hence the quarter.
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
