package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.document;
import static dev.folktag.classifiers.Corpora.names;
import static dev.folktag.classifiers.Corpora.topics;
import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TaggingTest {
  private static final int TAGS = 300;
  private static final TagModel MODEL =
      Folktag.trainer()
          .hierarchy(HierarchyMethod.balanced(8, 8))
          .build()
          .train(Corpus.of(topics(4000, TAGS, 1)));

  @Property(seed = "1")
  void rank_anyK_isAPrefixOfTheWholeRanking(
      @ForAll long seed, @ForAll @IntRange(max = TAGS + 5) int k) {
    Document document = topics(1, TAGS, seed).get(0);
    List<ScoredTag> all = MODEL.rank(document, Integer.MAX_VALUE);

    assertThat(names(all)).containsExactlyInAnyOrderElementsOf(MODEL.tags());
    assertThat(all).isSortedAccordingTo(Comparator.comparing(ScoredTag::probability).reversed());
    assertThat(MODEL.rank(document, k)).isEqualTo(all.subList(0, Math.min(k, TAGS)));
  }

  @Property(seed = "2")
  void tag_anyThreshold_isTheRankingFiltered(
      @ForAll long seed, @ForAll @DoubleRange(min = 0, max = 1) double root) {
    Document document = topics(1, TAGS, seed).get(0);
    double threshold = Math.pow(root, 6);

    assertThat(MODEL.withPolicy(Policy.minProbability(threshold)).tag(document))
        .isEqualTo(
            MODEL.rank(document, TAGS).stream().filter(t -> t.probability() >= threshold).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "?!", "the of and", "zebra xylophone"})
  void tag_noKnownWord_givesNothing(String text) {
    assertThat(MODEL.withPolicy(Policy.minProbability(0)).tag(text)).isEmpty();
    assertThat(MODEL.rank(text, 5)).isEmpty();
  }

  @Test
  void tag_language_isStoredInTheModel() throws IOException {
    Corpus corpus = Corpus.of(document("Häuser", "bau"), document("Bücher", "lesen"));

    TagModel model =
        Corpora.load(Corpora.bytes(Folktag.trainer().language("de").build().train(corpus)));

    assertThat(names(model.rank("ein Buch", 1))).containsExactly("lesen");
    assertThat(model.info().settings()).containsEntry("language", "de");
  }

  @Test
  void tag_languageNamesAndCjk_areToldApart() {
    TagModel model =
        Corpora.train(
            List.of(
                document("pointers in C", "t1"),
                document("pointers in C++", "t2"),
                document("pointers in C#", "t3"),
                document("pointers in .NET", "t4"),
                document("東京の天気は晴れです", "t5"),
                document("我喜欢吃北京烤鸭", "t6"),
                document("서울에서 축구 경기", "t7")));

    assertThat(List.of("C", "C++", "C#", ".NET", "明日の天気", "烤鸭好吃", "축구를 봤다"))
        .map(text -> model.rank(text, 1).get(0).tag())
        .containsExactly("t1", "t2", "t3", "t4", "t5", "t6", "t7");
  }
}
