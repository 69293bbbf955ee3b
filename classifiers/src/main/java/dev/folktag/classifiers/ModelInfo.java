package dev.folktag.classifiers;

import dev.folktag.classifiers.model.Provenance;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How a model was made.
 *
 * @param libraryVersion the version of Folktag that trained it
 * @param settings the trainer's settings, as text
 * @param documents how many documents it learned from
 * @param tags how many tags it can give
 * @param features how many features it holds; those of added tags count again
 * @param heldOut how well it did on documents held out from training
 */
public record ModelInfo(
    String libraryVersion,
    Map<String, String> settings,
    int documents,
    int tags,
    int features,
    HeldOut heldOut) {

  /** Copies the settings, in order. */
  public ModelInfo {
    settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
  }

  /**
   * Quality on documents that a draft of the classifiers had not seen, under the best-F1 policy.
   * They are the newest, if documents have dates. Tags that over two thirds of the corpus have do
   * not count. The calibrator was fitted to the same documents, which flatters a very small corpus.
   *
   * @param documents how many were held out; if none, the other figures are 0
   * @param precisionAtOne the share whose best tag was right
   * @param precision the share of chosen tags that were right
   * @param recall the share of true tags that were chosen
   */
  public record HeldOut(int documents, double precisionAtOne, double precision, double recall) {
    /** Returns the micro-averaged F1. */
    public double f1() {
      return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }
  }

  static ModelInfo of(Provenance made) {
    return new ModelInfo(
        made.libraryVersion(),
        made.settings(),
        made.documents(),
        made.tags(),
        made.features(),
        new HeldOut(made.heldOut(), made.precisionAtOne(), made.precision(), made.recall()));
  }
}
