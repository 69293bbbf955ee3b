package dev.folktag.classifiers.model;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.core.Hierarchy;
import java.util.ArrayList;
import java.util.List;

/**
 * The trees of a model's layers under one root, without retired tags.
 *
 * @param places for each layer, each of its nodes' number here, or 0 if it has none
 */
public record JoinedHierarchy(Hierarchy hierarchy, List<int[]> places) {
  public static JoinedHierarchy of(Model model) {
    Hierarchy.Builder joined = Hierarchy.builder();
    List<int[]> places = new ArrayList<>();
    for (Layer layer : model.layers()) {
      places.add(layer.tree().copyInto(joined));
    }
    return new JoinedHierarchy(joined.build(), places);
  }

  /** Puts together the nodes' scores from each layer. */
  public float[] join(List<float[]> byLayer) {
    float[] scores = new float[hierarchy.size()];
    for (int layer = 0; layer < places.size(); layer++) {
      for (int node = 0; node < places.get(layer).length; node++) {
        scores[places.get(layer)[node]] = byLayer.get(layer)[node];
      }
    }
    scores[ROOT] = Float.POSITIVE_INFINITY;
    return scores;
  }
}
