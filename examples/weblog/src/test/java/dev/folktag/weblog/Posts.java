package dev.folktag.weblog;

import dev.folktag.core.Document;
import dev.folktag.core.internal.Seeds;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated articles on three subjects, each with words of its own. */
final class Posts {
  static final List<String> SUBJECTS = List.of("music", "c/c++, etc & more", "料理");
  private static final List<List<String>> WORDS =
      List.of(
          List.of("guitar", "chord", "album", "drum", "melody"),
          List.of("pointer", "compiler", "linker", "template", "header"),
          List.of("noodle", "broth", "ginger", "simmer", "tofu"));

  private Posts() {}

  /** Subjects go in turn. Every other post is also under "diary", which says nothing of it. */
  static Document post(int number) {
    Random random = new Random(Seeds.derive(1, number));
    List<String> words = WORDS.get(number % 3);
    return Document.builder("post-" + number)
        .title("Post " + number)
        .text(random.ints(8, 0, words.size()).mapToObj(words::get).collect(Collectors.joining(" ")))
        .site("site-" + number / 3 % 7)
        .date(Instant.ofEpochSecond(1_000_000_000L + number / 2))
        .tags(SUBJECTS.get(number % 3), number % 2 == 0 ? "diary" : "")
        .build();
  }

  static List<Document> range(int from, int to) {
    return IntStream.range(from, to).mapToObj(Posts::post).toList();
  }

  static Document uncategorised(int number) {
    return post(number).toBuilder().tags().build();
  }
}
