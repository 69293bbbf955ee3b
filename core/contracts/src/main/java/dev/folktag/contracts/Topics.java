package dev.folktag.contracts;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Made-up topics, each with a tag and five words, and documents that can be learned from. */
final class Topics {
  static final int COUNT = 40;

  private static final int WORDS = 5;
  private static final List<String> AWKWARD_TAGS =
      List.of("C++", "machine learning", "a, b", "Café", "料理", "say \"hi\"", "<b>", "🙂");

  private Topics() {}

  static String tag(int topic) {
    return topic < AWKWARD_TAGS.size() ? AWKWARD_TAGS.get(topic) : "topic" + topic;
  }

  static List<String> words() {
    return IntStream.range(0, COUNT * WORDS).mapToObj(i -> word(i / WORDS, i % WORDS)).toList();
  }

  /** Returns documents on one to three neighbouring topics, of which the first are commonest. */
  static Corpus corpus(int size, int topics, long seed) {
    Random random = new Random(seed);
    List<Document> documents = new ArrayList<>();
    while (documents.size() < size) {
      List<String> tags = new ArrayList<>();
      List<String> words = new ArrayList<>();
      int topic = Math.min(random.nextInt(topics), random.nextInt(2 * topics));
      for (int left = 1 + random.nextInt(3); left > 0; left--, topic = (topic + 1) % topics) {
        tags.add(tag(topic));
        for (int i = 0; i < 3; i++) {
          words.add(word(topic, random.nextInt(WORDS)));
        }
      }
      documents.add(
          Document.builder("d" + documents.size())
              .title(words.get(0))
              .text(String.join(" ", words.subList(1, words.size())))
              .tags(tags)
              .build());
    }
    return Corpus.of(documents);
  }

  private static String word(int topic, int word) {
    return "w" + topic + "x" + word;
  }
}
