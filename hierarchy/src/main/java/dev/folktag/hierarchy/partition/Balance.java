package dev.folktag.hierarchy.partition;

/**
 * What the sides of a bisection should weigh, as bounds on side 0.
 *
 * @param least the least that side 0 may weigh
 * @param ideal what it would weigh in proportion to its parts
 * @param most the most that it may weigh
 */
record Balance(long least, long ideal, long most) {
  /** Returns the balance for sides that will be cut into these numbers of parts. */
  static Balance of(long totalWeight, int parts0, int parts1, long maxPartWeight) {
    int parts = parts0 + parts1;
    return new Balance(
        totalWeight - limit(totalWeight, parts1, parts, maxPartWeight),
        totalWeight * parts0 / parts,
        limit(totalWeight, parts0, parts, maxPartWeight));
  }

  // A side takes only its share of the spare room, and leaves the rest to the bisections below it.
  private static long limit(long totalWeight, int sideParts, int parts, long maxPartWeight) {
    long share = (totalWeight * sideParts + parts - 1) / parts;
    long spare = Math.max(0, Math.min(maxPartWeight, totalWeight) * sideParts - share);
    int bisectionsBelow = Integer.SIZE - Integer.numberOfLeadingZeros(sideParts - 1);
    return share + spare / (1 + bisectionsBelow);
  }

  /** Returns a balance that allows at least this much weight either side of the ideal. */
  Balance allowing(long slack) {
    return new Balance(Math.min(least, ideal - slack), ideal, Math.max(most, ideal + slack));
  }

  /** Returns how far outside the bounds a weight of side 0 is. */
  long excess(long weight) {
    return Math.max(0, Math.max(weight - most, least - weight));
  }
}
