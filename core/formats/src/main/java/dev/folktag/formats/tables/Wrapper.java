package dev.folktag.formats.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the array of records in an object that only wraps it, as an API's answer does. */
final class Wrapper {
  private static final Pattern USUAL =
      Pattern.compile("(?i)(.*\\.)?(items|entries|posts|articles|results|records|documents|data)");

  private final Columns columns;

  /** The fields of the objects in each array, by its path; under "" are the object's own. */
  private final Map<String, Set<Field>> found = new LinkedHashMap<>();

  /** The whole path of a text in each array, for advice. */
  private final Map<String, String> texts = new HashMap<>();

  private boolean isWhole;
  private boolean isFollowed;

  private Wrapper(Columns columns) {
    this.columns = columns;
  }

  /** Returns the path of the records, or null if the input does not open with a wrapper. */
  static @Nullable String find(Source source) {
    String opening = source.opening();
    if (!opening.startsWith("{")) {
      return null;
    }
    Columns columns = new Columns(source.options());
    // A record on one line must be answered without waiting for the next.
    Wrapper wrapper = of(opening, columns);
    if (wrapper.isWhole && wrapper.candidates().isEmpty()) {
      return null;
    }
    wrapper = of(source.head(), columns);
    // Unlike a pipe, a file can be searched further than its head.
    Path file = source.file().filter(Files::isRegularFile).orElse(null);
    if (file != null && !wrapper.isWhole && !wrapper.hasEvidentRecords()) {
      try (InputStream in = Files.newInputStream(file)) {
        byte[] start =
            new Source(in, source.name(), null, source.options())
                .bytes()
                .readNBytes(Limits.RECORD_LENGTH);
        wrapper =
            of(new String(start, source.encoding().orElse(UTF_8)).replace("\uFEFF", ""), columns);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    List<String> paths = wrapper.candidates();
    if (paths.size() > 1) {
      String text = wrapper.texts.getOrDefault(paths.get(0), paths.get(0) + ".text");
      throw source.error(0, ambiguity(paths.get(0), paths.get(1), text));
    }
    return paths.isEmpty() ? null : paths.get(0);
  }

  /** Passes over the array at the current token, and returns whether it held tagged records. */
  static boolean holdsRecords(JsonParser json, String path, Columns columns) throws IOException {
    Wrapper wrapper = new Wrapper(columns);
    wrapper.walk(json, "", path);
    return wrapper.hasContent(path) && wrapper.has(path, Field.TAGS);
  }

  static String ambiguity(String one, String other, String text) {
    return "both %s and %s hold records; give ReadOptions.withColumns(TEXT) a whole path, such as %s"
        .formatted(
            Lines.quote(one),
            other.isEmpty() ? "the object around it" : Lines.quote(other),
            Lines.quote(text));
  }

  private static Wrapper of(String start, Columns columns) {
    Wrapper wrapper = new Wrapper(columns);
    try (JsonParser json = JsonSyntax.FACTORY.createParser(start)) {
      json.nextToken();
      wrapper.walk(json, "", "");
      wrapper.isWhole = true;
      wrapper.isFollowed = json.nextToken() != null;
    } catch (IOException e) {
      return wrapper; // The start of a long file is cut off; the reader reports real faults.
    }
    return wrapper;
  }

  private void walk(JsonParser json, String array, String path) throws IOException {
    if (json.isExpectedStartArrayToken()) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        walk(json, array.isEmpty() ? path : array, array.isEmpty() ? "" : path);
      }
    } else if (json.isExpectedStartObjectToken()) {
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        String inner = Columns.path(path, name);
        Column column = columns.find(array, inner);
        boolean isArray = json.nextToken() == JsonToken.START_ARRAY;
        // Outside the records, "content" or "item" may be the name of their array.
        boolean mayWrap =
            array.isEmpty() && isArray && (column == null || column.field() != Field.TAGS);
        if (column != null && !mayWrap) {
          found.computeIfAbsent(array, key -> EnumSet.noneOf(Field.class)).add(column.field());
          if (column.field() == Field.TEXT) {
            texts.putIfAbsent(array, Columns.path(array, inner));
          }
        }
        if (inner.length() < Columns.MAX_PATH && (column == null || isArray)) {
          walk(json, array, inner);
        } else {
          json.skipChildren();
        }
      }
    }
  }

  private List<String> candidates() {
    List<String> paths = new ArrayList<>(found.keySet());
    paths.removeIf(path -> path.isEmpty() || !hasContent(path));
    if (has("", Field.TEXT) && columns.isNamed(Field.TEXT)) {
      return List.of();
    }
    if (has("", Field.TAGS) && hasContent("")) {
      // A board lists its labels beside its cards, but a record may also list related ones.
      paths.removeIf(
          path ->
              !isWhole
                  || isFollowed
                  || !Stream.of(Field.TAGS, Field.TITLE, Field.TEXT)
                      .allMatch(field -> has(path, field)));
      if (!paths.isEmpty() && !columns.isNamed(Field.TEXT)) {
        return List.of(paths.get(0), "");
      }
    } else if (hasContent("")) {
      // A feed has a title of its own, but so has a record with comments.
      paths.removeIf(
          path -> isFollowed || !(has(path, Field.TAGS) || USUAL.matcher(path).matches()));
    } else {
      // A list of the tags or users has names, and nothing else.
      paths.removeIf(path -> !has(path, Field.TAGS) && columns.find(path) != null);
    }
    List<Field> marks =
        columns.isNamed(Field.TEXT) ? List.of(Field.TEXT) : List.of(Field.TAGS, Field.TEXT);
    for (Field mark : marks) {
      if (paths.stream().anyMatch(path -> has(path, mark))) {
        paths.removeIf(path -> !has(path, mark));
      }
    }
    return paths;
  }

  private boolean hasEvidentRecords() {
    Field mark = columns.isNamed(Field.TEXT) ? Field.TEXT : Field.TAGS;
    return candidates().stream().anyMatch(path -> has(path, mark));
  }

  private boolean hasContent(String path) {
    return Columns.CONTENT.stream().anyMatch(field -> has(path, field));
  }

  private boolean has(String path, Field field) {
    return found.getOrDefault(path, Set.of()).contains(field);
  }
}
