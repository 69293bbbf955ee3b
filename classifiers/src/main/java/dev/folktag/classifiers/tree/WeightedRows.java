package dev.folktag.classifiers.tree;

import dev.folktag.core.features.TaggedRows;

/**
 * The rows to learn from, with each one's weight, key and recency as a learner's problem has them.
 */
public record WeightedRows(TaggedRows data, float[] weights, int[] keys, long[] recency) {}
