package dev.folktag.weblog.store;

import java.time.Instant;
import java.util.List;

/**
 * What an article is found by.
 *
 * @param id the article's number
 * @param time when it was published or, if that is unknown or later, when it arrived
 * @param categories what its author filed it under
 * @param predicted what the model gave it, best first
 */
public record Labels(long id, Instant time, List<String> categories, List<String> predicted) {}
