package dev.folktag.classifiers;

/**
 * What the start of a model file says.
 *
 * @param id the model's {@linkplain TagModel#id() id}
 * @param info how it was made
 */
public record ModelHeader(String id, ModelInfo info) {}
