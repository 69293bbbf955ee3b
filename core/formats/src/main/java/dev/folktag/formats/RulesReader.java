package dev.folktag.formats;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.folktag.core.names.TagNames;
import dev.folktag.core.rules.TagRules;
import dev.folktag.formats.read.Lines;
import dev.folktag.formats.read.Source;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/** Reads editors' rules from JSON. */
final class RulesReader {
  private final JsonParser json;
  private final TagRules.Builder rules = TagRules.builder();
  private final Set<String> names = new HashSet<>();

  private RulesReader(JsonParser json) {
    this.json = json;
  }

  static TagRules read(Source source) throws IOException {
    try (JsonParser json = TypedJson.parser(source)) {
      try {
        return new RulesReader(json).entries();
      } catch (JsonProcessingException e) {
        throw source.error(json.currentLocation().getLineNr(), TypedJson.describe(e), e);
      } catch (IllegalArgumentException e) {
        int line = Math.max(1, json.currentTokenLocation().getLineNr());
        throw source.error(line, String.valueOf(e.getMessage()), e);
      }
    }
  }

  private TagRules entries() throws IOException {
    // A file cut to nothing must not quietly lift every block.
    if (json.nextToken() == null) {
      throw new IllegalArgumentException("the file is empty; write {} for no rules");
    }
    expect(json.isExpectedStartObjectToken(), "rules", "an object keyed by tag");
    while (json.nextToken() != JsonToken.END_OBJECT) {
      entry(json.currentName());
    }
    if (json.nextToken() != null) {
      throw new IllegalArgumentException("more follows the rules; put them all in one object");
    }
    return rules.build();
  }

  private void entry(String tag) throws IOException {
    if (!names.add(TagNames.clean(tag))) {
      throw new IllegalArgumentException(Lines.quote(tag) + " has a second entry");
    }
    expect(
        json.nextToken() == JsonToken.START_OBJECT,
        "the entry of " + Lines.quote(tag),
        "an object such as {\"blocked\": true}");
    while (json.nextToken() != JsonToken.END_OBJECT) {
      field(tag, json.currentName());
    }
  }

  private void field(String tag, String field) throws IOException {
    JsonToken value = json.nextToken();
    if (value == JsonToken.VALUE_NULL) {
      return;
    }
    String what = Lines.quote(field) + " of " + Lines.quote(tag);
    switch (field) {
      case "blocked" -> {
        expect(value.isBoolean(), what, "true or false");
        if (json.getBooleanValue()) {
          rules.block(tag);
        }
      }
      case "threshold" -> {
        expect(value.isNumeric(), what, "a number from 0 to 1");
        rules.threshold(tag, json.getDoubleValue());
      }
      case "aliasOf" -> {
        // The tags of a vector file are numbers.
        expect(value == JsonToken.VALUE_STRING || value.isNumeric(), what, "one tag's name");
        rules.alias(tag, json.getText());
      }
      default ->
          throw new IllegalArgumentException(
              what + " is no rule; use \"blocked\", \"threshold\" or \"aliasOf\"");
    }
  }

  private void expect(boolean found, String what, String expected) throws IOException {
    if (!found) {
      throw new IllegalArgumentException(what + " must be " + expected + ", not " + current());
    }
  }

  private String current() throws IOException {
    return switch (json.currentToken()) {
      case START_ARRAY -> "an array";
      case START_OBJECT -> "an object";
      case VALUE_STRING -> "the text " + Lines.quote(json.getText());
      default -> json.getText();
    };
  }
}
