package dev.folktag.classifiers;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Corpora whose right answers are known, and shorthands for tests. */
final class Corpora {
  private Corpora() {}

  /**
   * Documents on one to three topics. Topic n has the tag "topicN" and the words "wNa" to "wNe".
   */
  static List<Document> topics(int documents, int topics, long seed) {
    Random random = new Random(seed);
    List<Document> corpus = new ArrayList<>();
    for (int i = 0; i < documents; i++) {
      List<String> tags = new ArrayList<>();
      StringBuilder text = new StringBuilder("common" + random.nextInt(20));
      int topic = random.nextInt(topics);
      for (int left = 1 + random.nextInt(3); left > 0; left--) {
        tags.add("topic" + topic);
        for (int word = 0; word < 3; word++) {
          text.append(" w").append(topic).append((char) ('a' + random.nextInt(5)));
        }
        topic = (topic + 1 + random.nextInt(3)) % topics;
      }
      corpus.add(Document.builder(seed + "-" + i).text(text.toString()).tags(tags).build());
    }
    return corpus;
  }

  static Document document(String text, String... tags) {
    return Document.builder(text).text(text).tags(tags).build();
  }

  static Corpus small() {
    return Corpus.of(
        document("rotate nginx logs", "nginx", "logging"),
        document("nginx reverse proxy", "nginx"),
        document("ship logs to a collector", "logging"),
        document("bake sourdough bread", "baking"),
        document("knead bread dough", "baking"));
  }

  static TagModel train(List<Document> documents) {
    return Folktag.trainer().build().train(Corpus.of(documents));
  }

  static List<String> names(List<ScoredTag> tags) {
    return tags.stream().map(ScoredTag::tag).toList();
  }

  /** Returns the share of documents whose best tag is one of their own. */
  static double precisionAtOne(TagModel model, List<Document> test) {
    return test.stream().filter(d -> d.tags().contains(model.rank(d, 1).get(0).tag())).count()
        / (double) test.size();
  }

  static byte[] bytes(TagModel model) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      model.save(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  static TagModel load(byte[] bytes) throws IOException {
    return Folktag.load(new ByteArrayInputStream(bytes));
  }
}
