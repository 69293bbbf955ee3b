package dev.folktag.formats;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import dev.folktag.formats.tables.HtmlCells;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Writes what {@link JsonLinesReader} reads back unchanged. */
final class JsonLinesWriter {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .rootValueSeparator("")
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();

  private final JsonGenerator json;

  private JsonLinesWriter(JsonGenerator json) {
    this.json = json;
  }

  static void write(Corpus corpus, OutputStream out) throws IOException {
    try (Stream<Document> documents = corpus.documents();
        JsonGenerator json = JSON.createGenerator(out)) {
      JsonLinesWriter writer = new JsonLinesWriter(json);
      for (Iterator<Document> each = documents.iterator(); each.hasNext(); ) {
        writer.writeDocument(each.next());
      }
    }
  }

  private void writeDocument(Document document) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", document.id());
    writeIfGiven("title", document.title());
    writeIfGiven("text", document.text());
    if (HtmlCells.isHtml(document.text())) {
      json.writeBooleanField(HtmlCells.PLAIN, true);
    }
    writeStrings("tags", document.tags());
    writeIfGiven("url", document.url());
    if (!document.links().isEmpty()) {
      writeStrings("links", document.links());
    }
    writeIfGiven("author", document.author());
    writeIfGiven("site", document.site());
    writeIfGiven("date", document.date().map(Instant::toString).orElse(""));
    if (document.weight() != 1) {
      json.writeNumberField("document_weight", document.weight());
    }
    if (document.vector().isPresent()) {
      writeVector(document.vector().get());
    }
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private void writeIfGiven(String field, String value) throws IOException {
    if (!value.isEmpty()) {
      json.writeStringField(field, value);
    }
  }

  private void writeStrings(String field, List<String> values) throws IOException {
    json.writeArrayFieldStart(field);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }

  private void writeVector(SparseVector vector) throws IOException {
    json.writeObjectFieldStart("vector");
    for (int entry = 0; entry < vector.size(); entry++) {
      json.writeNumberField(Integer.toString(vector.index(entry)), vector.value(entry));
    }
    json.writeEndObject();
  }
}
