package dev.folktag.classifiers.cluster;

/**
 * A value on its way to a group.
 *
 * @param key a small number, not negative; groups with neighbouring keys are best kept apart
 * @param value the value
 */
public record Keyed<V>(int key, V value) {}
