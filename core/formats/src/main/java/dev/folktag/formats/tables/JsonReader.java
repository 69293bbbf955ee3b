package dev.folktag.formats.tables;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.folktag.core.Document;
import dev.folktag.formats.options.Field;
import dev.folktag.formats.read.DocumentReader;
import dev.folktag.formats.read.Limits;
import dev.folktag.formats.read.Source;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Streams the objects of a JSON array, or objects that follow one another over many lines. */
public final class JsonReader implements DocumentReader {
  private static final Pattern OPENING = Pattern.compile("\\[\\s*(\\{|]|$)|\\{$");

  private final Source source;
  private final JsonObjects objects;
  private final JsonParser json;

  /** The path of the records, if an object wraps them. */
  private final @Nullable String array;

  private boolean inArray;
  private long rows;
  private long line = 1;
  private long recordLength;

  /** Starts on an input. */
  public JsonReader(Source source) {
    this.source = source;
    array = Wrapper.find(source);
    objects = new JsonObjects(source, array == null ? "" : array);
    try {
      json = JsonSyntax.FACTORY.createParser(new Limited(source.text()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns whether an input opens an array, a wrapper, or an object of several lines. */
  public static boolean recognises(Source source) {
    return OPENING.matcher(source.opening()).lookingAt() || Wrapper.find(source) != null;
  }

  @Override
  public @Nullable Document next() {
    try {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        Document document = startsRecord(token) ? item() : null;
        if (document != null) {
          return document;
        }
      }
    } catch (JsonProcessingException e) {
      String problem = JsonSyntax.describe(e, "the file is cut off");
      throw source.error(json.currentLocation().getLineNr(), problem, e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    objects.finish();
    return null;
  }

  private boolean startsRecord(JsonToken token) throws IOException {
    if (array == null) {
      return token != JsonToken.END_ARRAY
          && !(token == JsonToken.START_ARRAY && json.getParsingContext().getParent().inRoot());
    }
    if (inArray) {
      inArray = token != JsonToken.END_ARRAY;
      return inArray;
    }
    if (token == JsonToken.START_ARRAY) {
      String path = path(json.getParsingContext().getParent());
      inArray = path.equals(array);
      // Only the start of the file was searched, so a second array of records may yet come.
      if (!inArray && Wrapper.holdsRecords(json, path, new Columns(source.options()))) {
        requireChosen(array, path);
      }
    }
    return false;
  }

  private void requireChosen(String chosen, String other) {
    if (source.options().columns(Field.TEXT).stream().noneMatch(n -> n.startsWith(chosen + "."))) {
      throw source.error(0, Wrapper.ambiguity(chosen, other, chosen + ".text"));
    }
  }

  private static String path(JsonStreamContext object) {
    return object.inObject() ? Columns.path(path(object.getParent()), object.getCurrentName()) : "";
  }

  /** Returns the document that starts at the current token, or null if it is skipped. */
  private @Nullable Document item() throws IOException {
    line = json.currentTokenLocation().getLineNr();
    recordLength = 0;
    JsonStreamContext context = json.getParsingContext();
    int depth = context.getNestingDepth() - (json.currentToken().isStructStart() ? 1 : 0);
    try {
      return objects.document("each item", json, rows++);
    } catch (IllegalArgumentException e) {
      source.reject(line, "item " + rows + ": " + e.getMessage(), e);
      while (json.getParsingContext().getNestingDepth() > depth) {
        json.nextToken();
      }
      return null;
    }
  }

  @Override
  public Collection<String> columns() {
    return objects.names();
  }

  /** Jackson limits strings and whole files, but not one item of an array. */
  private final class Limited extends FilterReader {
    Limited(Reader text) {
      super(text);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      if (recordLength > Limits.RECORD_LENGTH) {
        throw source.error(line, Limits.TOO_LONG);
      }
      int count = super.read(into, offset, length);
      recordLength += count;
      return count;
    }
  }
}
