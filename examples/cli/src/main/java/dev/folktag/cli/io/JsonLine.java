package dev.folktag.cli.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;

/** Writes a JSON object on a line of its own. */
public final class JsonLine {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private JsonLine() {}

  /** The inside of an object. */
  @FunctionalInterface
  public interface Fields {
    void writeTo(JsonGenerator json) throws IOException;
  }

  public static void write(Writer out, Fields fields) throws IOException {
    try (JsonGenerator json = JSON.createGenerator(out)) {
      json.writeStartObject();
      fields.writeTo(json);
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  public static void writeSeconds(JsonGenerator json, String field, Duration time)
      throws IOException {
    writeDecimal(json, field, time.toNanos() / 1e9);
  }

  /** Writes six decimals, rounded down, and never an exponent. */
  public static void writeDecimal(JsonGenerator json, String field, double value)
      throws IOException {
    json.writeFieldName(field);
    json.writeNumber(Decimals.floor(value, 6));
  }
}
