package dev.folktag.classifiers.learn;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Sparse weights over a problem's features.
 *
 * @param features distinct columns of the problem's rows
 * @param values the weight of each
 */
public record Weights(int[] features, float[] values) {
  /** No weights. */
  public static final Weights NONE = new Weights(new int[0], new float[0]);

  /** Collects weights one at a time. */
  public static final class Builder {
    private final IntArrayList features = new IntArrayList();
    private final FloatArrayList values = new FloatArrayList();

    /** Starts with no weights. */
    public Builder() {}

    /** Adds the weight of a feature that has none yet. */
    public void add(int feature, double value) {
      features.add(feature);
      values.add((float) value);
    }

    /** Returns the weights. */
    public Weights build() {
      return new Weights(features.toIntArray(), values.toFloatArray());
    }
  }
}
