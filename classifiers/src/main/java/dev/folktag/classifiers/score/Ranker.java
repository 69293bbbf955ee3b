package dev.folktag.classifiers.score;

import dev.folktag.classifiers.features.DocumentFeatures;
import dev.folktag.classifiers.math.CostOrder;
import dev.folktag.classifiers.model.Constant;
import dev.folktag.classifiers.model.Layer;

/** Ranks one layer's tags for one document after another. For one thread. */
interface Ranker {
  /** Ranks for a document whose features are weighted, given the tags known to apply. */
  void rank(DocumentFeatures document, int[] given, Visitor visitor);

  static Ranker of(Layer layer) {
    return switch (layer.scoring()) {
      case CALIBRATED -> new CalibratedRanker(layer);
      case BOOLEAN -> new PathRanker(layer, Math::min);
      case MULTIPLICATIVE -> new PathRanker(layer, (above, answer) -> above * answer);
    };
  }

  /**
   * Raises a tag's chance by how much more often it comes with the given tags than was assumed. The
   * root tempers that, since the document's words already hint at those tags.
   */
  static float inCompany(Layer layer, int tag, double chance, int[] given, double assumed) {
    double luck = layer.constants().get(Constant.CHANCE_COMPANY);
    double odds =
        chance * Math.sqrt((layer.statistics().shareWith(tag, given) + luck) / (assumed + luck));
    return (float) (odds / (odds + 1 - chance));
  }

  /** Receives tags, best first, for as long as it returns true. */
  @FunctionalInterface
  interface Visitor {
    boolean visit(int tag, double probability);

    /** Returns whether a tag of this probability could still be of use. */
    default boolean wants(double probability) {
      return true;
    }

    /** Visits tags that are listed under their negated probabilities. */
    default void visitAll(CostOrder tags) {
      tags.sort(tags.size());
      int place = 0;
      while (place < tags.size() && visit(tags.item(place), -tags.cost(place))) {
        place++;
      }
    }
  }
}
