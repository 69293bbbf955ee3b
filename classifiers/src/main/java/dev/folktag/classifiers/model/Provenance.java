package dev.folktag.classifiers.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;

/** How a model was made and how well it did on held-out documents; the API's {@code ModelInfo}. */
public record Provenance(
    String libraryVersion,
    Map<String, String> settings,
    int documents,
    int tags,
    int features,
    int heldOut,
    double precisionAtOne,
    double precision,
    double recall) {
  /** Returns the version of this library. */
  public static String thisVersion() {
    Properties library = new Properties();
    try (InputStream in = Provenance.class.getResourceAsStream("library.properties")) {
      if (in != null) {
        library.load(in);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return library.getProperty("version", "unknown");
  }

  Provenance withCounts(int tags, int features) {
    return new Provenance(
        libraryVersion,
        settings,
        documents,
        tags,
        features,
        heldOut,
        precisionAtOne,
        precision,
        recall);
  }
}
