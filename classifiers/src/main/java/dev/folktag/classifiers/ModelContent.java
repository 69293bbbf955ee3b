package dev.folktag.classifiers;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.core.FeatureExtractor;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** All that decides a model's answers, and so all that its file holds after the header. */
record ModelContent(Layers layers, Policy policy, int maxCharacters) {
  private static final int ID_BYTES = 8;

  String id() {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      SectionWriter out =
          new SectionWriter(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      write(out);
      out.finish();
      return HexFormat.of().formatHex(digest.digest(), 0, ID_BYTES);
    } catch (IOException | NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256, and a null stream cannot fail", e);
    }
  }

  void write(SectionWriter out) throws IOException {
    layers.write(out);
    policy.write(out);
    out.writeCount(maxCharacters);
  }

  static ModelContent read(SectionReader in, List<FeatureExtractor> extractors) throws IOException {
    ModelContent content =
        new ModelContent(Layers.read(in, extractors), Policy.read(in), in.readCount());
    SectionReader.require(content.maxCharacters > 0, "it reads no characters");
    return content;
  }
}
