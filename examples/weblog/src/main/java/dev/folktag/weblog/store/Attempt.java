package dev.folktag.weblog.store;

import java.time.Instant;

/**
 * One try at training.
 *
 * @param time when it began
 * @param conclusive whether it got as far as a model, adopted or not
 * @param outcome what came of it, in words
 */
public record Attempt(Instant time, boolean conclusive, String outcome) {}
