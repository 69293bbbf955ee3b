package dev.folktag.classifiers.input;

/** How many of a document's words a model knows. */
public record Coverage(float known, float total) {
  public double share() {
    return total > 0 ? (double) known / total : 0;
  }
}
