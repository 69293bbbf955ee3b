package dev.folktag.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.classifiers.Explanation;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.Tagging;
import dev.folktag.classifiers.WeightedWord;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Tags documents in batches, so that every thread has work, and prints a line for each. */
final class TagPrinter {
  private static final int BATCH = 4096;

  private static final int WORDS_PER_TAG = 8;

  private final TagModel model;
  private final Function<List<Document>, List<Tagging>> tagger;
  private final boolean explain;
  private final Console console;
  private List<Document> pending = new ArrayList<>();
  private long documents;
  private Duration taggingTime = Duration.ZERO;

  TagPrinter(
      TagModel model,
      Function<List<Document>, List<Tagging>> tagger,
      boolean explain,
      Console console) {
    this.model = model;
    this.tagger = tagger;
    this.explain = explain;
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
    var tags = tagger.apply(batch);
    taggingTime = taggingTime.plus(stopwatch.elapsed());
    documents += batch.size();
    for (int i = 0; i < batch.size(); i++) {
      print(batch.get(i), tags.get(i));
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

  private void print(Document document, Tagging tags) {
    try {
      JsonLine.write(console.out(), json -> writeFields(json, document, tags));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void writeFields(JsonGenerator json, Document document, Tagging tags) throws IOException {
    json.writeStringField("id", document.id());
    if (explain) {
      JsonLine.writeDecimal(json, "known", tags.knownShare());
    }
    json.writeArrayFieldStart("tags");
    for (ScoredTag tag : tags) {
      json.writeStartObject();
      json.writeStringField("tag", tag.tag());
      JsonLine.writeDecimal(json, "probability", tag.probability());
      if (explain) {
        Explanation why = model.explain(document, tag.tag());
        json.writeBooleanField("mentioned", why.mentioned());
        writeWords(json, why.inFavour(WORDS_PER_TAG));
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  static void writeWords(JsonGenerator json, List<WeightedWord> words) throws IOException {
    json.writeArrayFieldStart("words");
    for (WeightedWord word : words) {
      json.writeStartObject();
      json.writeStringField("word", word.word());
      JsonLine.writeDecimal(json, "weight", word.weight());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
