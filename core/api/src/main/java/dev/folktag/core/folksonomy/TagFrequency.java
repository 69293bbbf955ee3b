package dev.folktag.core.folksonomy;

/**
 * A point on the rank-frequency curve.
 *
 * @param tag the tag, in its commonest spelling
 * @param documents the number of documents that carry it
 */
public record TagFrequency(String tag, int documents) {}
