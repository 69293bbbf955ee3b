package dev.folktag.formats.tables;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.folktag.core.Document;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Reads a JSON object from each line. */
public final class JsonLinesReader implements DocumentReader {
  private final Lines lines;
  private final JsonObjects objects;
  private long rows;

  private JsonLinesReader(Source source) {
    lines = source.lines();
    objects = new JsonObjects(source, "");
  }

  /** Arrays and indented objects are often saved under the name of JSON Lines. */
  public static DocumentReader open(Source source) {
    return JsonReader.recognises(source) ? new JsonReader(source) : new JsonLinesReader(source);
  }

  @Override
  public @Nullable Document next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      try {
        if (!line.isBlank()) {
          return parse(line, rows++);
        }
      } catch (JsonProcessingException e) {
        lines.reject(JsonSyntax.describe(e, "the line ends before its object does"), e);
      } catch (IllegalArgumentException e) {
        lines.reject(String.valueOf(e.getMessage()), e);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    objects.finish();
    return null;
  }

  private Document parse(String line, long row) throws IOException {
    try (JsonParser json = JsonSyntax.FACTORY.createParser(line)) {
      json.nextToken();
      Document document = objects.document("each line", json, row);
      if (json.nextToken() != null) {
        throw new IllegalArgumentException(
            "more follows the object; put each on a line of its own");
      }
      return document;
    }
  }

  @Override
  public Collection<String> columns() {
    return objects.names();
  }
}
