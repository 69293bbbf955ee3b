package dev.folktag.formats.tables;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.folktag.core.Document;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads records that another parser made as JSON objects, so that the same rules hold for all. */
public final class NamedValues {
  private final JsonObjects objects;

  /** Starts on the records of one input. */
  public NamedValues(Source source) {
    objects = new JsonObjects(source, "");
    objects.keepTitles();
  }

  /**
   * Returns the document of a record, whose values are maps, lists, texts or null.
   *
   * @throws IllegalArgumentException if it is a bad record
   */
  public Document document(Map<String, ?> record, long row) {
    StringWriter text = new StringWriter();
    try {
      try (JsonGenerator json = JsonSyntax.FACTORY.createGenerator(text)) {
        write(record, json);
      }
      try (JsonParser json = JsonSyntax.FACTORY.createParser(text.toString())) {
        json.nextToken();
        return objects.document("a record", json, row);
      }
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e.getOriginalMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the document of a record whose texts are kept as written, even if they look like HTML.
   */
  public Document plainDocument(Map<String, ?> record) {
    Map<String, @Nullable Object> marked = new LinkedHashMap<>(record);
    marked.put(HtmlCells.PLAIN, "true");
    return document(marked, 0);
  }

  /** Returns the names of the fields met so far. */
  public Collection<String> names() {
    return objects.names();
  }

  /** Refuses the input if no record had text, or a field that the options name. */
  public void finish() {
    objects.finish();
  }

  private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        json.writeFieldName(field.getKey().toString());
        write(field.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item, json);
      }
      json.writeEndArray();
    } else if (value == null) {
      json.writeNull();
    } else {
      // Booleans too, so that settings such as "draft" are never taken for tags.
      json.writeString(value.toString());
    }
  }
}
