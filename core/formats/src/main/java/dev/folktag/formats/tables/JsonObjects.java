package dev.folktag.formats.tables;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Entries;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the JSON objects of one input into documents. */
final class JsonObjects {
  private static final int MAX_UNKNOWN_NAMES = 50;
  private static final Set<Field> LISTS = EnumSet.of(Field.TAGS, Field.LINKS, Field.AUTHOR);

  /** Exports often give these as objects, which should not cost the document. */
  private static final Set<Field> INCIDENTAL =
      EnumSet.of(Field.AUTHOR, Field.USER, Field.SITE, Field.RESOURCE);

  private final Source source;
  private final Columns columns;
  private final Records records;
  private final Set<String> names = new LinkedHashSet<>();

  JsonObjects(Source source) {
    this.source = source;
    columns = new Columns(source.options());
    records = new Records(source);
  }

  /**
   * Reads the object at the current token, which errors call {@code what}.
   *
   * @throws IllegalArgumentException if it is valid JSON but a bad record
   */
  Document document(String what, JsonParser json, long row) throws IOException {
    if (!json.isExpectedStartObjectToken()) {
      throw mismatch(what, "a JSON object", json);
    }
    List<Cell> cells = new ArrayList<>();
    SparseVector vector = null;
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      Column column = columns.find(name);
      if (column != null || names.size() < MAX_UNKNOWN_NAMES) {
        names.add(name);
      }
      if (json.nextToken() == JsonToken.VALUE_NULL || column == null) {
        json.skipChildren();
      } else if (column.field() == Field.VECTOR) {
        vector = vector(json);
      } else {
        cell(column, name, json).ifPresent(cells::add);
      }
    }
    return records.document(cells, row).vector(vector).build();
  }

  /** Returns the names of the fields met so far. */
  Collection<String> names() {
    return names;
  }

  /** Any object may lack a field, so only the end shows that all of them did. */
  void finish() {
    Optional<String> complaint = columns.missingNamed(names).or(() -> columns.missingText(names));
    if (complaint.isPresent() && !names.isEmpty()) {
      throw source.error(0, complaint.get());
    }
  }

  private static Optional<Cell> cell(Column column, String name, JsonParser json)
      throws IOException {
    if (!json.isExpectedStartArrayToken() || !LISTS.contains(column.field())) {
      return Optional.ofNullable(string(column, "", name, json)).map(text -> Cell.of(column, text));
    }
    List<String> items = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      Optional.ofNullable(string(column, "each of ", name, json)).ifPresent(items::add);
    }
    return Optional.of(new Cell(column, items, true));
  }

  /** Takes a number as it is spelled, and an object by its name, as in {"name": "bug"}. */
  private static @Nullable String string(Column column, String prefix, String name, JsonParser json)
      throws IOException {
    if (json.currentToken().isScalarValue()) {
      return json.getValueAsString();
    }
    String found = describe(json);
    String text = json.isExpectedStartObjectToken() ? nameOfObject(json) : null;
    json.skipChildren();
    if (text == null && !INCIDENTAL.contains(column.field())) {
      throw new IllegalArgumentException(
          prefix + Lines.quote(name) + " must be a string, not " + found);
    }
    return text;
  }

  private static @Nullable String nameOfObject(JsonParser json) throws IOException {
    String name = null;
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      json.nextToken();
      name = field.equals("name") ? json.getValueAsString() : name;
      json.skipChildren();
    }
    return name;
  }

  private static SparseVector vector(JsonParser json) throws IOException {
    Entries entries = new Entries();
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
    return new IllegalArgumentException(what + " must be " + expected + ", not " + describe(json));
  }

  private static String describe(JsonParser json) throws IOException {
    if (json.currentToken() == null) {
      return "nothing";
    }
    return switch (json.currentToken()) {
      case START_ARRAY -> "an array";
      case START_OBJECT -> "an object";
      case VALUE_STRING -> Lines.quote(json.getText());
      default -> json.getText();
    };
  }
}
