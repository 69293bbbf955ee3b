package dev.folktag.weblog.store;

import dev.folktag.core.Document;

/**
 * A stored article.
 *
 * @param document its content, whose tags are its author's categories and never predictions
 * @param labels what it is found by
 */
public record Article(Document document, Labels labels) {}
