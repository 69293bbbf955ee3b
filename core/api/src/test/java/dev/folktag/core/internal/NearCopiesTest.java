package dev.folktag.core.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Document;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class NearCopiesTest {
  private static int[] firsts(Stream<String> texts) {
    return NearCopies.firsts(texts.map(Document::of).map(Sketch::of).toList(), Workers.of(2));
  }

  private static String words(Random random, int count) {
    return random.ints(count, 0, 5000).mapToObj(word -> "w" + word).collect(joining(" "));
  }

  @Property(tries = 20, seed = "1")
  void firsts_copiesWithAWordAdded_findsEachOriginalAndNothingElse(
      @ForAll long seed, @ForAll @IntRange(min = 4, max = 300) int length) {
    Random random = new Random(seed);
    List<String> texts = new ArrayList<>();
    IntStream.range(0, 50).forEach(i -> texts.add(words(random, length)));
    IntStream.range(0, 50).forEach(i -> texts.add(texts.get(i) + " extra" + i));

    assertThat(firsts(texts.stream()))
        .isEqualTo(IntStream.range(0, 100).map(i -> i % 50).toArray());
  }

  @Test
  void firsts_sharedTemplate_isNoCopy() {
    Random random = new Random(1);
    String template = words(random, 30);

    assertThat(firsts(Stream.generate(() -> template + " " + words(random, 20)).limit(100)))
        .doesNotHaveDuplicates();
  }

  @Test
  void firsts_caseAndPunctuationOrNoSpaces_findsCopies() {
    assertThat(
            firsts(
                Stream.of(
                    "How do I reset my password?",
                    "東京の天気は明日晴れるでしょう",
                    "how do i RESET my password",
                    "東京の天気は明日晴れるでしょうか")))
        .containsExactly(0, 1, 0, 1);
  }
}
