package dev.folktag.cli.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Data for report.js to draw: maps, lists, strings, integers, and doubles with NaN for none. */
final class Widget {
  private static final JsonFactory JSON = new JsonFactory();
  private static final MathContext DIGITS = new MathContext(4);

  private Widget() {}

  static DomContent of(String kind, Map<String, ?> data) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      write(json, data);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Only a "<" can end a script element, and in JSON one occurs only inside a string.
    String inert = text.toString().replace("<", "\\u003c");
    return div(script(rawHtml(inert)).withType("application/json")).withData("widget", kind);
  }

  private static void write(JsonGenerator json, Object value) throws IOException {
    if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : new TreeMap<>(map).entrySet()) {
        json.writeFieldName(field.getKey().toString());
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Double number) {
      json.writeNumber(Double.isFinite(number) ? shorten(number) : "null");
    } else {
      json.writeObject(value);
    }
  }

  private static String shorten(double number) {
    return BigDecimal.valueOf(number).round(DIGITS).stripTrailingZeros().toPlainString();
  }
}
