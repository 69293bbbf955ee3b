package dev.folktag.classifiers.features;

/**
 * How well a model knows a document's words, or its features if it has no words.
 *
 * @param surprise the sum of their {@link Rarities}
 */
public record Coverage(float known, float total, float surprise) {
  public double share() {
    return total > 0 ? (double) known / total : 0;
  }
}
