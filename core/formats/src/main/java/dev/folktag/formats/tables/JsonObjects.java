package dev.folktag.formats.tables;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Entries;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import dev.folktag.formats.tables.Literals.Bare;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the JSON objects of one input into documents. */
final class JsonObjects {
  private static final int MAX_UNKNOWN_NAMES = 50;
  private static final Set<Field> LISTS =
      EnumSet.of(Field.TAGS, Field.LINKS, Field.AUTHOR, Field.TEXT, Field.TITLE);

  /** Without one of these a document would teach something else; any other may be dropped. */
  private static final Set<Field> ESSENTIAL =
      EnumSet.of(Field.TITLE, Field.TEXT, Field.TAGS, Field.WEIGHT);

  /** The keys of Pinboard's feeds, which are too short to trust unless they come together. */
  private static final Map<String, String> LETTERS =
      Map.of("u", "url", "d", "title", "n", "text", "dt", "date", "a", "author", "t", "tags");

  private final Source source;
  private final String array;
  private final Columns columns;
  private final Records records;
  private final Set<String> names = new LinkedHashSet<>();
  private final Map<String, Column> inferred = new HashMap<>();
  private final List<Cell> cells = new ArrayList<>();

  /** The current record's own keys that have no usual meaning, with their plain values. */
  private final Map<String, Object> others = new LinkedHashMap<>();

  private @Nullable SparseVector vector;
  private @Nullable Object model;
  private boolean flagsMayBeTags = true;
  private boolean titlesMayBeEscaped = true;

  /** Starts on records such as front matter, whose flags are settings and never tags. */
  JsonObjects(Source source) {
    this(source, "");
    flagsMayBeTags = false;
  }

  /** Starts on the records of the array at a path, or "" if nothing wraps them. */
  JsonObjects(Source source, String array) {
    this.source = source;
    this.array = array;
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
    cells.clear();
    others.clear();
    vector = null;
    walk(json, "");
    requireOneKind();
    inferFromOthers();
    if (titlesMayBeEscaped && cells.stream().anyMatch(HtmlCells::isHtmlText)) {
      cells.replaceAll(HtmlCells::unescapeTitle);
    }
    return records.document(cells, row).vector(vector).build();
  }

  /** Keeps titles as they are, since another parser has resolved their character references. */
  void keepTitles() {
    titlesMayBeEscaped = false;
  }

  /** Returns the names of the fields met so far. */
  Collection<String> names() {
    return names;
  }

  /** Any object may lack a field, so only the end shows that all of them did. */
  void finish() {
    Optional<String> complaint =
        columns.missingNamed(array, names).or(() -> columns.doubtfulTags(names));
    if (!inferred.containsKey("u")) {
      complaint = complaint.or(() -> columns.missingText(names));
    }
    if (complaint.isPresent() && !names.isEmpty()) {
      throw source.error(0, complaint.get());
    }
    records.finish();
    records.noteColumns(names, name -> inferred.getOrDefault(name, columns.find(array, name)));
  }

  /** Looks for columns inside the current value. A path passes through arrays. */
  private void walk(JsonParser json, String path) throws IOException {
    if (json.isExpectedStartArrayToken()) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        walk(json, path);
      }
    } else if (json.isExpectedStartObjectToken() && path.length() < Columns.MAX_PATH) {
      if (!path.isEmpty() && path.equals(array)) {
        throw source.error(
            json.currentLocation().getLineNr(),
            "the records of " + Lines.quote(array) + " hold further records; export a flat list");
      }
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        json.nextToken();
        field(json, Columns.path(path, name), path.isEmpty());
      }
    } else {
      json.skipChildren();
      if (names.size() < MAX_UNKNOWN_NAMES) {
        names.add(path);
      }
    }
  }

  private void field(JsonParser json, String path, boolean isOwn) throws IOException {
    Column column = columns.find(array, path);
    if (column == null
        || (json.currentToken().isStructStart() && columns.isNamedBelow(array, path))) {
      boolean isPlain = json.currentToken().isScalarValue() || path.equals("t");
      if (isOwn && isPlain) {
        others.put(path, Objects.requireNonNullElse(value(json), ""));
      }
      walk(json, path);
      return;
    }
    names.add(path);
    if (column.field() == Field.TAGS && flagsMayBeTags) {
      if (inferred.values().stream().anyMatch(Flags::isColumn)) {
        throw source.error(
            0,
            "either %s or the flags of earlier records are the tags; set ReadOptions.withColumns(TAGS)"
                .formatted(Lines.quote(path)));
      }
      flagsMayBeTags = false;
    }
    if (column.field() != Field.VECTOR) {
      add(column, path, value(json));
    } else if (json.currentToken() != JsonToken.VALUE_NULL) {
      vector = vector(json);
    }
  }

  private void add(Column column, String path, @Nullable Object value) {
    if (value == null) {
      return;
    }
    if (column.field() == Field.TAGS) {
      records.noteTags(value);
    }
    try {
      boolean isList =
          value instanceof List
              ? LISTS.contains(column.field())
              : value instanceof Map && column.field() == Field.TAGS;
      cells.add(
          new Cell(
              column,
              isList ? Values.items(path, value) : List.of(Values.string(path, value)),
              isList));
    } catch (IllegalArgumentException e) {
      if (ESSENTIAL.contains(column.field())) {
        throw e;
      }
      source.dropField(
          column.field().name().toLowerCase(Locale.ROOT), String.valueOf(e.getMessage()));
    }
  }

  /** Reads the current value in the form that {@link Values} takes, less its nulls. */
  private static @Nullable Object value(JsonParser json) throws IOException {
    if (json.isExpectedStartArrayToken()) {
      List<Object> items = new ArrayList<>();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        Optional.ofNullable(value(json)).ifPresent(items::add);
      }
      return items;
    }
    if (json.isExpectedStartObjectToken()) {
      Map<String, Object> pairs = new LinkedHashMap<>();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        json.nextToken();
        pairs.put(key, value(json));
      }
      pairs.values().removeIf(Objects::isNull);
      return pairs;
    }
    return switch (json.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_STRING -> json.getText();
      default -> new Bare(json.getText());
    };
  }

  /** A dump of a database mixes its tables, and gives tags as keys into one of them. */
  private void requireOneKind() {
    Object kind = others.containsKey("pk") ? others.get("model") : null;
    if (kind != null && model != null && !kind.equals(model)) {
      throw source.error(
          0,
          "this dump mixes records of %s and %s; export only the documents, with their tags' names"
              .formatted(Lines.quote(model.toString()), Lines.quote(kind.toString())));
    }
    model = kind == null ? model : kind;
  }

  /** Adds the cells of keys whose meaning shows only in the whole record. */
  private void inferFromOthers() {
    if (others.remove(HtmlCells.PLAIN) != null) {
      names.remove(HtmlCells.PLAIN);
      records.noteTextUsed(cells);
      cells.replaceAll(HtmlCells::asPlain);
    }
    if (others.keySet().containsAll(List.of("u", "d", "dt"))) {
      others.forEach(
          (key, value) -> infer(key, columns.find(LETTERS.getOrDefault(key, "")), value));
    } else if (flagsMayBeTags && !columns.isNamed(Field.TAGS)) {
      List<String> candidates = others.keySet().stream().filter(Flags::mayBeTag).toList();
      List<String> flags =
          candidates.stream()
              .filter(key -> others.get(key) instanceof Bare bare && Flags.isFlag(bare.text()))
              .toList();
      // Unlike a table's rows, later records cannot be looked at, so every key must be a flag.
      if (flags.size() == candidates.size() && Flags.areTags(flags, candidates.size())) {
        flags.forEach(key -> infer(key, Flags.column(key), others.get(key)));
      } else {
        candidates.stream()
            .filter(inferred::containsKey)
            .forEach(key -> infer(key, Flags.column(key), others.get(key)));
      }
    }
  }

  private void infer(String key, @Nullable Column column, @Nullable Object value) {
    if (column != null) {
      inferred.put(key, column);
      add(column, key, value);
    }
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
