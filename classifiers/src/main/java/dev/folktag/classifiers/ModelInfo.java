package dev.folktag.classifiers;

import dev.folktag.classifiers.calibrate.Outcomes;
import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;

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

  static ModelInfo of(Map<String, String> settings, int documents, ModelParts parts) {
    Outcomes outcomes = parts.calibration().forecast().expected();
    double threshold = parts.calibration().forecast().overall().bestF1Threshold();
    return new ModelInfo(
        thisVersion(),
        settings,
        documents,
        parts.tags().size(),
        parts.features().vocabulary().size(),
        new HeldOut(
            outcomes.documents(),
            outcomes.firstRight(),
            outcomes.precision(threshold),
            outcomes.recall(threshold)));
  }

  /** Returns this with the counts of a model whose tags have since changed. */
  ModelInfo recounted(Layers layers) {
    int known = layers.all().stream().mapToInt(layer -> layer.features().vocabulary().size()).sum();
    return new ModelInfo(
        libraryVersion, settings, documents, layers.names().size(), known, heldOut);
  }

  private static String thisVersion() {
    Properties library = new Properties();
    try (InputStream in = ModelInfo.class.getResourceAsStream("library.properties")) {
      if (in != null) {
        library.load(in);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return library.getProperty("version", "unknown");
  }

  void write(SectionWriter out) throws IOException {
    out.section("INFO");
    out.writeString(libraryVersion);
    out.writeCount(settings.size());
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      out.writeString(setting.getKey());
      out.writeString(setting.getValue());
    }
    out.writeCount(documents);
    out.writeCount(tags);
    out.writeCount(features);
    out.writeCount(heldOut.documents);
    out.writeDouble(heldOut.precisionAtOne);
    out.writeDouble(heldOut.precision);
    out.writeDouble(heldOut.recall);
  }

  static ModelInfo read(SectionReader in) throws IOException {
    in.section("INFO");
    String version = in.readString();
    Map<String, String> settings = new LinkedHashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      settings.put(in.readString(), in.readString());
    }
    return new ModelInfo(
        version,
        settings,
        in.readCount(),
        in.readCount(),
        in.readCount(),
        new HeldOut(in.readCount(), in.readDouble(), in.readDouble(), in.readDouble()));
  }
}
