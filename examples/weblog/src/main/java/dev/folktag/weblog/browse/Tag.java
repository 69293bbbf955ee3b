package dev.folktag.weblog.browse;

/**
 * A name that articles are found by.
 *
 * @param articles how many of the articles in question have it
 * @param learned whether the model gives it; if not, only authors do
 */
public record Tag(String name, int articles, boolean learned) {}
