package dev.folktag.core.internal;

import java.util.Arrays;

/**
 * One document's features while they are counted and weighted: a buffer for one thread to reuse.
 */
public final class FeatureRow {
  private int[] features = new int[64];
  private float[] values = new float[64];
  private int size;

  /** A hash table of entry numbers plus one, kept at most a quarter full. */
  private int[] slots = new int[256];

  /** Creates an empty row. */
  public FeatureRow() {}

  /** Adds to a feature's value. Features keep the order in which they first came. */
  public void add(int feature, float value) {
    int slot = slotOf(feature);
    if (slots[slot] != 0) {
      values[slots[slot] - 1] += value;
      return;
    }
    features[size] = feature;
    values[size++] = value;
    slots[slot] = size;
    if (size == features.length) {
      grow();
    }
  }

  /** Returns whether a feature is present. */
  public boolean contains(int feature) {
    return slots[slotOf(feature)] != 0;
  }

  /** Returns a feature's value, or 0 if it is absent. */
  public float valueOf(int feature) {
    int slot = slots[slotOf(feature)];
    return slot == 0 ? 0 : values[slot - 1];
  }

  /** Returns the number of distinct features. */
  public int size() {
    return size;
  }

  /** Returns the feature of an entry, from 0 up to {@link #size}. */
  public int feature(int entry) {
    return features[entry];
  }

  /** Returns the value of an entry, from 0 up to {@link #size}. */
  public float value(int entry) {
    return values[entry];
  }

  /** Turns counts into weights. */
  public void weight(FeatureWeights weights) {
    weight(weights, 0);
  }

  /** Turns counts into weights, scaled as if their squares had this sum, if it is positive. */
  public void weight(FeatureWeights weights, double squares) {
    weights.apply(features, values, 0, size, squares);
  }

  /** Empties the row, in time that follows its size and not its capacity. */
  public void clear() {
    // Last in, first out: an entry's probe passes only over earlier ones.
    while (size > 0) {
      slots[slotOf(features[--size])] = 0;
    }
  }

  private int slotOf(int feature) {
    int mask = slots.length - 1;
    int slot = (int) ((feature * 0x9E3779B97F4A7C15L) >>> 32) & mask;
    while (slots[slot] != 0 && features[slots[slot] - 1] != feature) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    features = Arrays.copyOf(features, 2 * size);
    values = Arrays.copyOf(values, 2 * size);
    slots = new int[8 * size];
    for (int entry = 0; entry < size; entry++) {
      slots[slotOf(features[entry])] = entry + 1;
    }
  }
}
