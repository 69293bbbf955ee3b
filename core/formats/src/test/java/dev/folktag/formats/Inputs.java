package dev.folktag.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.folktag.core.Document;
import dev.folktag.formats.options.ReadOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Inputs held in memory, under the name "in". */
public final class Inputs {
  private Inputs() {}

  /** Reads a text under options. */
  public static List<Document> read(String text, ReadOptions options) {
    return CorpusFiles.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "in", options).toList();
  }

  /** Reads a text. */
  public static List<Document> read(String text) {
    return read(text.getBytes(UTF_8));
  }

  static List<Document> read(byte[] bytes) {
    return CorpusFiles.read(new ByteArrayInputStream(bytes), "in").toList();
  }

  static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
