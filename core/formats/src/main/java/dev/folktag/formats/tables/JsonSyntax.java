package dev.folktag.formats.tables;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.folktag.formats.read.Limits;
import java.util.regex.Pattern;

/** The JSON that corpora are written in, and the words for what is wrong with it. */
final class JsonSyntax {
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .build();

  /** The parts of Jackson's messages that speak of its own settings, which users cannot reach. */
  private static final Pattern PARSER_ADVICE =
      Pattern.compile(": enable `.*| \\((for \\w+ starting at|not recognized as).*|, from `[^`]*`");

  private JsonSyntax() {}

  static String describe(JsonProcessingException e, String ifCutOff) {
    String message = String.valueOf(e.getOriginalMessage());
    if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
      return "not valid JSON: " + ifCutOff;
    }
    String column = e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
    return "not valid JSON" + column + ": " + PARSER_ADVICE.matcher(message).replaceAll("");
  }
}
