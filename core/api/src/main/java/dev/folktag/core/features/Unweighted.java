package dev.folktag.core.features;

/** A weighting under which all features are equal. */
record Unweighted(Scaling scaling) implements Weighting {
  @Override
  public double factor(int frequency, int documents) {
    return 1;
  }
}
