package dev.folktag.formats;

import static dev.folktag.formats.HierarchyFiles.MAX_JSON_DEPTH;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Hierarchy;
import dev.folktag.formats.Outline.Fault;
import dev.folktag.formats.Outline.Kind;
import dev.folktag.formats.options.ReadOptions;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a hierarchy from JSON. The limit on depth bounds its recursion. */
final class HierarchyReader {
  private static final Set<String> NODE_FIELDS = Set.of("tag", "name", "children");

  private final JsonParser json;

  private HierarchyReader(JsonParser json) {
    this.json = json;
  }

  static Hierarchy read(InputStream in, String name) throws IOException {
    try (JsonParser json = TypedJson.parser(new Source(in, name, null, ReadOptions.defaults()))) {
      return Outline.hierarchy(new HierarchyReader(json).topNodes());
    } catch (Fault e) {
      throw new FolktagException(name + ", line " + e.line + ": " + e.getMessage(), e);
    }
  }

  private List<Outline> topNodes() throws IOException {
    try {
      if (json.nextToken() == null) {
        throw new Fault(1, "the file is empty");
      }
      boolean isObject = json.isExpectedStartObjectToken();
      List<Outline> nodes = nodes("a hierarchy", 1);
      if (json.nextToken() != null) {
        throw fault("more follows the hierarchy; put all of it in one array");
      }
      // A nameless object around everything is the root itself.
      boolean isRoot = isObject && nodes.size() == 1 && isNamelessGroup(nodes.get(0));
      return isRoot ? nodes.get(0).children() : nodes;
    } catch (JsonProcessingException e) {
      throw new Fault(json.currentLocation().getLineNr(), TypedJson.describe(e));
    }
  }

  private static boolean isNamelessGroup(Outline node) {
    return node.kind() == Kind.GROUP && node.name().isEmpty();
  }

  /** Reads the siblings that the current array or object gives. */
  private List<Outline> nodes(String what, int depth) throws IOException {
    if (json.isExpectedStartObjectToken()) {
      return object(depth);
    }
    if (!json.isExpectedStartArrayToken()) {
      String found = Lines.quote(json.getText());
      throw fault(what + " must be an array such as [\"a\", \"b\"], or an object, not " + found);
    }
    List<Outline> nodes = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      requireRoom(depth);
      if (json.isExpectedStartObjectToken()) {
        nodes.addAll(object(depth));
      } else if (json.isExpectedStartArrayToken()) {
        nodes.add(new Outline(Kind.GROUP, "", line(), nodes(what, depth + 1)));
      } else {
        nodes.add(new Outline(Kind.TAG, string("a tag"), line(), List.of()));
      }
    }
    return nodes;
  }

  private List<Outline> object(int depth) throws IOException {
    if (json.nextToken() == JsonToken.END_OBJECT) {
      return List.of();
    }
    requireRoom(depth);
    return NODE_FIELDS.contains(json.currentName()) ? List.of(node(depth)) : shorthand(depth);
  }

  private Outline node(int depth) throws IOException {
    int line = line();
    String tag = null;
    String name = null;
    List<Outline> children = null;
    do {
      String field = json.currentName();
      boolean given = json.nextToken() != JsonToken.VALUE_NULL;
      switch (field) {
        case "tag" -> tag = given ? string("\"tag\"") : null;
        case "name" -> name = given ? string("\"name\"") : null;
        case "children" -> children = given ? nodes("\"children\"", depth + 1) : null;
        default -> throw mixed(field);
      }
    } while (json.nextToken() != JsonToken.END_OBJECT);
    return node(tag, name, children, line);
  }

  private static Outline node(
      @Nullable String tag, @Nullable String name, @Nullable List<Outline> children, int line) {
    if (tag == null && children != null) {
      return new Outline(Kind.GROUP, name == null ? "" : name, line, children);
    }
    String label = tag != null ? tag : name != null ? name : "";
    return new Outline(Kind.TAG, label, line, children == null ? List.of() : children);
  }

  private List<Outline> shorthand(int depth) throws IOException {
    List<Outline> nodes = new ArrayList<>();
    do {
      String key = json.currentName();
      if (NODE_FIELDS.contains(key)) {
        throw mixed(nodes.get(0).name());
      }
      int line = line();
      List<Outline> children =
          json.nextToken() == JsonToken.VALUE_NULL
              ? List.of()
              : nodes("what is under " + Lines.quote(key), depth + 1);
      nodes.add(new Outline(children.isEmpty() ? Kind.TAG : Kind.KEY, key, line, children));
    } while (json.nextToken() != JsonToken.END_OBJECT);
    return nodes;
  }

  /** Takes a number as it is spelled, since the tags of a vector file are numbers. */
  private String string(String what) throws IOException {
    if (json.currentToken() != JsonToken.VALUE_STRING && !json.currentToken().isNumeric()) {
      throw fault(what + " must be a string, not " + json.getText());
    }
    return json.getText();
  }

  private void requireRoom(int depth) {
    if (depth > MAX_JSON_DEPTH) {
      throw fault("nested more deeply than the limit of " + MAX_JSON_DEPTH + " levels");
    }
  }

  private Fault mixed(String field) {
    return fault("a node has only \"tag\", \"name\" and \"children\", not " + Lines.quote(field));
  }

  private Fault fault(String problem) {
    return new Fault(line(), problem);
  }

  private int line() {
    return json.currentTokenLocation().getLineNr();
  }
}
