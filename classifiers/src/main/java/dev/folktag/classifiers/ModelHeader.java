package dev.folktag.classifiers;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import java.io.IOException;

/**
 * What the start of a model file says.
 *
 * @param id the model's {@linkplain TagModel#id() id}
 * @param info how it was made
 */
public record ModelHeader(String id, ModelInfo info) {
  void write(SectionWriter out) throws IOException {
    out.section("NAME");
    out.writeString(id);
    info.write(out);
  }

  static ModelHeader read(SectionReader in) throws IOException {
    in.section("NAME");
    return new ModelHeader(in.readString(), ModelInfo.read(in));
  }
}
