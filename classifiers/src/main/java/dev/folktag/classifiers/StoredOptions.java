package dev.folktag.classifiers;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The options that a model's settings hold as text, and that carry over when it is changed. */
record StoredOptions(
    @Nullable Integer minDocumentFrequency,
    @Nullable Duration halfLife,
    boolean highEffort,
    boolean untaggedAsNegatives,
    long seed) {
  private static final String AUTOMATIC = "automatic";
  private static final String NONE = "none";

  static StoredOptions of(Options options) {
    return new StoredOptions(
        options.minDocumentFrequency(),
        options.halfLife(),
        options.highEffort(),
        options.untaggedAsNegatives(),
        options.seed());
  }

  static StoredOptions of(TagModel model) {
    return parse(model.info().settings());
  }

  /** Returns whether settings from a file are ones that a trainer could have had. */
  static boolean areSound(Map<String, String> settings) {
    try {
      StoredOptions stored = parse(settings);
      return (stored.minDocumentFrequency == null || stored.minDocumentFrequency > 0)
          && (stored.halfLife == null || stored.halfLife.toSeconds() > 0);
    } catch (NumberFormatException | DateTimeParseException e) {
      return false;
    }
  }

  private static StoredOptions parse(Map<String, String> settings) {
    String floor = settings.getOrDefault("minDocumentFrequency", AUTOMATIC);
    String life = settings.getOrDefault("halfLife", NONE);
    return new StoredOptions(
        floor.equals(AUTOMATIC) ? null : Integer.valueOf(floor),
        life.equals(NONE) ? null : Duration.parse(life),
        Boolean.parseBoolean(settings.get("highEffort")),
        Boolean.parseBoolean(settings.get("untaggedAsNegatives")),
        Long.parseLong(settings.getOrDefault("seed", "1")));
  }

  void addTo(Map<String, String> settings) {
    settings.put("minDocumentFrequency", Objects.toString(minDocumentFrequency, AUTOMATIC));
    settings.put("halfLife", Objects.toString(halfLife, NONE));
    settings.put("highEffort", Boolean.toString(highEffort));
    settings.put("untaggedAsNegatives", Boolean.toString(untaggedAsNegatives));
    settings.put("seed", Long.toString(seed));
  }
}
