package dev.folktag.formats;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** JSON as people type it: with comments, trailing commas, single quotes and unquoted keys. */
final class TypedJson {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .build();

  /** Where Jackson's messages turn to its own settings, which users cannot reach. */
  private static final Pattern PARSER_DETAIL =
      Pattern.compile("(: enable `| \\(for \\w+ starting at| \\(start marker|, from `).*");

  private TypedJson() {}

  static JsonParser parser(Source source) throws IOException {
    Lines lines = source.lines();
    StringJoiner text = new StringJoiner("\n");
    for (String line = lines.next(); line != null; line = lines.next()) {
      text.add(line);
    }
    return JSON.createParser(text.toString());
  }

  static String describe(JsonProcessingException e) {
    return "not valid JSON: " + PARSER_DETAIL.matcher(e.getOriginalMessage()).replaceFirst("");
  }
}
