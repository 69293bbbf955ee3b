package dev.folktag.formats.tables;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.folktag.formats.read.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a list that a program wrote into one cell: JSON's, Python's or Stack Exchange's. */
final class ListCells {
  private static final Pattern ARRAY = Pattern.compile("\\[\\s*(['\"]|]$)");
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

  private ListCells() {}

  /** Returns the items, or nothing if the cell is plain text. */
  static Optional<List<String>> items(String cell) {
    if (cell.startsWith("<") && cell.endsWith(">")) {
      return Optional.of(List.of(cell.substring(1, cell.length() - 1).split("><", -1)));
    }
    return ARRAY.matcher(cell).lookingAt() ? Optional.of(array(cell)) : Optional.empty();
  }

  private static List<String> array(String cell) {
    try (JsonParser json = JSON.createParser(cell)) {
      List<String> items = new ArrayList<>();
      json.nextToken();
      while (json.nextToken().isScalarValue()) {
        items.add(json.getText());
      }
      if (json.currentToken() != JsonToken.END_ARRAY || json.nextToken() != null) {
        throw new IOException("not a flat list");
      }
      return items;
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "a list must be like [\"a\", \"b\"], not " + Lines.quote(cell), e);
    }
  }
}
