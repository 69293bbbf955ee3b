package dev.folktag.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Tags documents in batches, so that every thread has work, and prints a line for each. */
final class TagPrinter {
  private static final int BATCH = 4096;

  /** Gives the tags for each of some documents. */
  @FunctionalInterface
  interface Tagging {
    List<? extends List<ScoredTag>> tagAll(List<Document> documents);
  }

  private final Tagging tagging;
  private final Console console;
  private List<Document> pending = new ArrayList<>();
  private long documents;
  private Duration taggingTime = Duration.ZERO;

  TagPrinter(Tagging tagging, Console console) {
    this.tagging = tagging;
    this.console = console;
  }

  void add(Document document) {
    pending.add(document);
    if (pending.size() == BATCH) {
      flush();
      console.progress().progress("tagging", documents, -1);
    }
  }

  /** Answers every document added so far. */
  void flush() {
    List<Document> batch = pending;
    pending = new ArrayList<>();
    Stopwatch stopwatch = new Stopwatch();
    var tags = tagging.tagAll(batch);
    taggingTime = taggingTime.plus(stopwatch.elapsed());
    documents += batch.size();
    for (int i = 0; i < batch.size(); i++) {
      print(batch.get(i).id(), tags.get(i));
    }
    console.flush();
  }

  long documents() {
    return documents;
  }

  /** Returns the time spent in tagging, without reading and writing. */
  Duration taggingTime() {
    return taggingTime;
  }

  private void print(String id, List<ScoredTag> tags) {
    try {
      JsonLine.write(console.out(), json -> writeFields(json, id, tags));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void writeFields(JsonGenerator json, String id, List<ScoredTag> tags)
      throws IOException {
    json.writeStringField("id", id);
    json.writeArrayFieldStart("tags");
    for (ScoredTag tag : tags) {
      json.writeStartObject();
      json.writeStringField("tag", tag.tag());
      JsonLine.writeDecimal(json, "probability", tag.probability());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
