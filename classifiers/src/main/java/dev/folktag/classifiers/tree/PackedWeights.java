package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Weights;
import java.io.Serializable;
import java.util.Arrays;

/** One classifier's weights over the model's features, as small whole multiples of a unit. */
public record PackedWeights(int[] features, short[] multiples, float unit) implements Serializable {
  static final PackedWeights NONE = new PackedWeights(new int[0], new short[0], 0);

  /** Returns a weight of 1 for each of some features of a problem. */
  static PackedWeights ones(int[] subset, int[] ids) {
    if (subset.length == 0) {
      return NONE;
    }
    short[] ones = new short[subset.length];
    Arrays.fill(ones, (short) 1);
    return new PackedWeights(Arrays.stream(subset).map(feature -> ids[feature]).toArray(), ones, 1);
  }

  /** Packs a learner's weights; {@code ids} has the model's id for each feature of its problem. */
  static PackedWeights of(Weights weights, int[] ids) {
    float largest = 0;
    for (float value : weights.values()) {
      largest = Math.max(largest, Math.abs(value));
    }
    if (!Float.isFinite(largest)) {
      throw new IllegalStateException("the learner returned a weight of " + largest);
    }
    float unit = largest / WeightIndex.LARGEST_MULTIPLE;
    int[] features = new int[weights.features().length];
    short[] multiples = new short[features.length];
    for (int i = 0; i < features.length; i++) {
      features[i] = ids[weights.features()[i]];
      multiples[i] = unit < Float.MIN_NORMAL ? 0 : (short) Math.round(weights.values()[i] / unit);
    }
    return new PackedWeights(features, multiples, unit);
  }
}
