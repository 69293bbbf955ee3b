package dev.folktag.classifiers.train;

/**
 * How much training does for the sake of quality.
 *
 * @param trees how many hierarchies are built and averaged, if they differ
 * @param neighbours whether the nearest training documents vote
 * @param calibrationSteps about how many steps fit the calibrator
 * @param flatWork how much work a flat model may be, where it would beat a tree
 */
record Effort(int trees, boolean neighbours, HoldOut holdOut, int calibrationSteps, long flatWork) {
  /** Returns this effort for a few added tags, whose one shared calibrator needs less. */
  Effort forAddedTags() {
    HoldOut fewer = new HoldOut(holdOut.wanted(), holdOut.fewest() / 3);
    return new Effort(trees, neighbours, fewer, calibrationSteps / 4, flatWork);
  }

  static Effort of(boolean high, boolean calibrated) {
    if (!calibrated) {
      return new Effort(1, false, new HoldOut(1, 0), 0, of(high, true).flatWork);
    }
    return high
        ? new Effort(4, true, new HoldOut(20_000, 15_000), 3_000_000, 400_000_000)
        : new Effort(1, false, new HoldOut(5000, 3500), 200_000, 50_000_000);
  }
}
