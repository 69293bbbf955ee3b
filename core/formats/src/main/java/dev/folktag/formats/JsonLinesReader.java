package dev.folktag.formats;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Entries;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a JSON object from each line. */
final class JsonLinesReader implements DocumentReader {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  /** The parts of Jackson's messages that speak of its own settings, which users cannot reach. */
  private static final Pattern PARSER_ADVICE =
      Pattern.compile(": enable `.*| \\((for \\w+ starting at|not recognized as).*|, from `[^`]*`");

  private final Source source;
  private final Lines lines;
  private final Entries entries = new Entries();
  private long rows;

  JsonLinesReader(Source source) {
    this.source = source;
    this.lines = source.lines();
  }

  @Override
  public @Nullable Document next() {
    String line = lines.next();
    while (line != null && line.isBlank()) {
      line = lines.next();
    }
    if (line == null) {
      return null;
    }
    try (JsonParser json = JSON.createParser(line)) {
      return document(json);
    } catch (JsonProcessingException e) {
      throw lines.error("not valid JSON" + describe(e), e);
    } catch (IllegalArgumentException e) {
      throw lines.error(String.valueOf(e.getMessage()), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Document document(JsonParser json) throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw mismatch("each line", "a JSON object", json);
    }
    Document.Builder document = Document.builder(Long.toString(rows++));
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      if (json.nextToken() != JsonToken.VALUE_NULL) {
        readField(field, json, document);
      }
    }
    if (json.nextToken() != null) {
      throw new IllegalArgumentException("more follows the object; put each on a line of its own");
    }
    return document.build();
  }

  private void readField(String field, JsonParser json, Document.Builder document)
      throws IOException {
    switch (field) {
      case "id" -> document.id(string(json));
      case "title" -> document.title(string(json));
      case "text" -> document.text(string(json));
      case "tags" -> document.tags(strings(field, json));
      case "url" -> document.url(string(json));
      case "links" -> document.links(strings(field, json));
      case "author" -> document.author(string(json));
      case "site" -> document.site(string(json));
      case "date" -> document.date(source.date(string(json)));
      case "vector" -> document.vector(vector(json));
      default -> json.skipChildren();
    }
  }

  /** Takes a number as it is spelled, since exports often give ids and years without quotes. */
  private static String string(JsonParser json) throws IOException {
    if (!json.currentToken().isScalarValue()) {
      throw mismatch('"' + json.currentName() + '"', "a string", json);
    }
    return json.getText();
  }

  private static List<String> strings(String field, JsonParser json) throws IOException {
    if (!json.isExpectedStartArrayToken()) {
      throw mismatch('"' + field + '"', "an array such as [\"a\", \"b\"]", json);
    }
    List<String> strings = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (!json.currentToken().isScalarValue()) {
        throw mismatch("each of \"" + field + '"', "a string", json);
      }
      if (json.currentToken() != JsonToken.VALUE_NULL) {
        strings.add(json.getText());
      }
    }
    return strings;
  }

  private SparseVector vector(JsonParser json) throws IOException {
    if (json.isExpectedStartArrayToken()) {
      for (int index = 0; json.nextToken() != JsonToken.END_ARRAY; index++) {
        entries.add(index, number(json));
      }
    } else if (json.isExpectedStartObjectToken()) {
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        json.nextToken();
        entries.add(Entries.parseIndex("feature", key, 0, key.length()), number(json));
      }
    } else {
      throw mismatch("\"vector\"", "like [0.5, 0, 2] or {\"0\": 0.5, \"2\": 2}", json);
    }
    return entries.drain();
  }

  private static float number(JsonParser json) throws IOException {
    if (!json.currentToken().isNumeric()) {
      throw mismatch("each value of \"vector\"", "a number", json);
    }
    return json.getFloatValue();
  }

  private static IllegalArgumentException mismatch(String what, String expected, JsonParser json)
      throws IOException {
    String found =
        switch (json.currentToken()) {
          case START_ARRAY -> "an array";
          case START_OBJECT -> "an object";
          case VALUE_STRING -> Lines.quote(json.getText());
          default -> json.getText();
        };
    return new IllegalArgumentException(what + " must be " + expected + ", not " + found);
  }

  private static String describe(JsonProcessingException e) {
    String message = String.valueOf(e.getOriginalMessage());
    if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
      return ": the line ends before its object does";
    }
    String column = e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
    return column + ": " + PARSER_ADVICE.matcher(message).replaceAll("");
  }
}
