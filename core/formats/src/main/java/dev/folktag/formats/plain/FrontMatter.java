package dev.folktag.formats.plain;

import dev.folktag.formats.read.Lines;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** The YAML, TOML or JSON fields at the top of a text, and the body below them. */
final class FrontMatter {
  private static final int MAX_LENGTH = 200_000;
  private static final int MAX_DEPTH = 50;
  private static final String TOO_LARGE =
      "the front matter exceeds the limit of 200,000 characters or 50 levels";

  /** Three hyphens are also a rule, so a field or the closing fence must follow any comments. */
  private static final Pattern OPENING =
      Pattern.compile(
          "\\s*+(?:(\\+\\+\\+)\\h*+\\R|(---)\\h*+\\R(?=(?:\\s*+#.*+)*+\\s*+(?:---|\\{|[^:\\v]++:(?!//)))"
              + "|(?=\\{\\h*+\\R\\s*+\"))");

  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
  private final String body;
  private int budget = 2 * MAX_LENGTH;

  /** Throws {@link IllegalArgumentException} if the text has front matter that is not valid. */
  FrontMatter(String text) {
    Matcher opening = OPENING.matcher(text);
    if (!opening.lookingAt()) {
      body = text;
      return;
    }
    boolean isToml = opening.group(1) != null;
    boolean isJson = !isToml && opening.group(2) == null;
    String fence = isToml ? "+++" : isJson ? "}" : "---";
    Matcher closing =
        Pattern.compile(
                "(?m)^(" + Pattern.quote(fence) + (fence.equals("---") ? "|\\.\\.\\." : "") + ")$")
            .matcher(text);
    if (!closing.find(opening.end())) {
      throw new IllegalArgumentException(
          "the front matter has no end; put a line of " + fence + " after it");
    }
    if (closing.start() > MAX_LENGTH) {
      throw new IllegalArgumentException(TOO_LARGE);
    }
    body = text.substring(closing.end()).strip();
    String inside = text.substring(opening.end(), closing.start());
    // JSON is YAML but for its tabs. A line for the fence keeps the parsers' line numbers true.
    String matter = isJson ? inside.replace('\t', ' ') + fence : "\n" + inside;
    if ((isToml ? toml(matter) : yaml(matter)) instanceof Map<?, ?> parsed) {
      parsed.forEach((name, value) -> fields.put(name.toString(), value));
    } else if (matter.lines().anyMatch(line -> !line.isBlank() && !line.strip().startsWith("#"))) {
      throw new IllegalArgumentException(
          "the front matter must be fields like \"title: Soup\", with a space after the colon");
    }
  }

  static boolean opens(String text) {
    return OPENING.matcher(text).lookingAt();
  }

  Map<String, @Nullable Object> fields() {
    return fields;
  }

  String body() {
    return body;
  }

  private static @Nullable Object toml(String matter) {
    TomlParseResult table = Toml.parse(matter);
    if (table.hasErrors()) {
      throw new IllegalArgumentException(
          "the front matter is not valid TOML: " + table.errors().get(0));
    }
    return plain(table);
  }

  private static Object plain(Object toml) {
    if (toml instanceof TomlTable table) {
      Map<String, Object> fields = new LinkedHashMap<>();
      table.entrySet().forEach(field -> fields.put(field.getKey(), plain(field.getValue())));
      return fields;
    }
    return toml instanceof TomlArray array
        ? array.toList().stream().map(FrontMatter::plain).toList()
        : toml;
  }

  /**
   * Stops at nodes, which keep the tags {@code no} and {@code 1.10} as spelled, and run no code.
   */
  private @Nullable Object yaml(String matter) {
    try {
      return plain(new Yaml(new LoaderOptions()).compose(new StringReader(matter)), 0);
    } catch (YAMLException e) {
      String problem =
          e instanceof MarkedYAMLException marked && marked.getProblemMark() != null
              ? marked.getProblem() + " (line " + (marked.getProblemMark().getLine() + 1) + ")"
              : e.getMessage();
      throw new IllegalArgumentException("the front matter is not valid YAML: " + problem, e);
    }
  }

  private @Nullable Object plain(@Nullable Node node, int depth) {
    // Aliases can make a few lines stand for a vast or an endless tree.
    budget -= 1 + (node instanceof ScalarNode scalar ? scalar.getValue().length() : 0);
    if (budget < 0 || depth > MAX_DEPTH) {
      throw new IllegalArgumentException(TOO_LARGE);
    }
    if (node instanceof MappingNode mapping) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      for (NodeTuple field : mapping.getValue()) {
        String name = String.valueOf(plain(field.getKeyNode(), depth + 1));
        Object value = plain(field.getValueNode(), depth + 1);
        Object earlier = fields.put(name, value);
        if (earlier != null && !earlier.equals(value)) {
          throw new IllegalArgumentException(
              "the front matter gives " + Lines.quote(name) + " twice");
        }
      }
      return fields;
    }
    if (node instanceof SequenceNode sequence) {
      List<@Nullable Object> items = new ArrayList<>();
      sequence.getValue().forEach(item -> items.add(plain(item, depth + 1)));
      return items;
    }
    return node instanceof ScalarNode scalar && !scalar.getTag().equals(Tag.NULL)
        ? scalar.getValue()
        : null;
  }
}
