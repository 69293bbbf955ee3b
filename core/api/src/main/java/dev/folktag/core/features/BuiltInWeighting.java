package dev.folktag.core.features;

/** Constants, not lambdas, so that a model can tell them from a caller's own. */
enum BuiltInWeighting implements Weighting {
  TF_IDF,
  PLAIN_TF_IDF,
  NONE,
  UNIT_LENGTH;

  @Override
  public double factor(int frequency, int documents) {
    return switch (this) {
      case TF_IDF -> 1 + StrictMath.log((1.0 + documents) / (1.0 + frequency));
      case PLAIN_TF_IDF -> StrictMath.log((double) documents / Math.max(1, frequency));
      case NONE, UNIT_LENGTH -> 1;
    };
  }

  @Override
  public Scaling scaling() {
    return switch (this) {
      case TF_IDF, PLAIN_TF_IDF -> Scaling.LOG_UNIT_LENGTH;
      case NONE -> Scaling.NONE;
      case UNIT_LENGTH -> Scaling.UNIT_LENGTH;
    };
  }
}
