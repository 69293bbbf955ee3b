package dev.folktag.classifiers.input;

import dev.folktag.core.Document;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.SparseVector;

/** Reads a document's own vector, naming each feature by its index, however large that is. */
public enum ReadyVectors implements FeatureExtractor {
  INSTANCE;

  @Override
  public String id() {
    return "folktag.vectors";
  }

  @Override
  public void extract(Document document, Sink sink) {
    SparseVector vector = document.vector().orElse(null);
    StringBuilder name = new StringBuilder();
    for (int i = 0; vector != null && i < vector.size(); i++) {
      name.setLength(0);
      sink.add(name.append(vector.index(i)), vector.value(i));
    }
  }
}
