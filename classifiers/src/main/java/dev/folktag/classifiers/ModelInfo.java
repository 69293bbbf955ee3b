package dev.folktag.classifiers;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How a model was made.
 *
 * @param settings the trainer's settings, as text
 * @param documents how many documents it learned from
 */
public record ModelInfo(Map<String, String> settings, int documents) {
  /** Copies the settings, in order. */
  public ModelInfo {
    settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
  }

  void write(SectionWriter out) throws IOException {
    out.section("INFO");
    out.writeCount(settings.size());
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      out.writeString(setting.getKey());
      out.writeString(setting.getValue());
    }
    out.writeCount(documents);
  }

  static ModelInfo read(SectionReader in) throws IOException {
    in.section("INFO");
    Map<String, String> settings = new LinkedHashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      settings.put(in.readString(), in.readString());
    }
    return new ModelInfo(settings, in.readCount());
  }
}
