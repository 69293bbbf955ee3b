package dev.folktag.cli.tag;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.classifiers.Explanation;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.TagQuery;
import dev.folktag.classifiers.WeightedWord;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.io.Stopwatch;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import dev.folktag.core.rules.RuledTagger;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Tags documents in batches, so that every thread has work, and prints a line for each. */
final class TagPrinter {
  private static final int BATCH = 4096;

  private static final int WORDS_PER_TAG = 8;

  private final TagModel model;
  private final Tagger tagger;
  private final boolean explain;
  private final Console console;
  private List<Document> pending = new ArrayList<>();
  private long documents;
  private Duration taggingTime = Duration.ZERO;

  TagPrinter(TagModel model, Tagger tagger, boolean explain, Console console) {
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
    var tags = tagger.tagAll(batch);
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

  private void print(Document document, List<ScoredTag> tags) {
    try {
      JsonLine.write(console.out(), json -> writeFields(json, document, tags));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void writeFields(JsonGenerator json, Document document, List<ScoredTag> tags)
      throws IOException {
    json.writeStringField("id", document.id());
    if (explain) {
      JsonLine.writeDecimal(json, "known", model.rank(document, 1).knownShare());
    }
    json.writeArrayFieldStart("tags");
    for (ScoredTag tag : tags) {
      json.writeStartObject();
      json.writeStringField("tag", tag.tag());
      JsonLine.writeDecimal(json, "probability", tag.probability());
      if (explain) {
        Explanation why = model.explain(document, source(document, tag.tag()));
        json.writeBooleanField("mentioned", why.mentioned());
        writeWords(json, why.inFavour(WORDS_PER_TAG));
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** Returns the model's tag that gave a shown tag its probability. */
  private String source(Document document, String tag) {
    return tagger instanceof RuledTagger ruled
        ? model.rank(document, 1, TagQuery.any().only(ruled.sources(tag))).get(0).tag()
        : tag;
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
