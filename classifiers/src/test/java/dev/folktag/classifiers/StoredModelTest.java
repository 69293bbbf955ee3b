package dev.folktag.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.SparseVector;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A saved model keeps its answers in every later Folktag, so never replace the file or the figures.
 *
 * <p>{@code version-1.folktag} learned the command line's sample at high effort, down a tree of
 * four groups, with {@code minDocumentFrequency(4)}. Then "soup" was added as a layer, and "pests"
 * retired. The figures are those that it gave before it was saved.
 */
class StoredModelTest {
  private final TagModel version1 = load("version-1.folktag");

  StoredModelTest() throws IOException {}

  @Test
  void load_version1_hasItsTagsTreeAndPolicy() {
    assertThat(version1.id()).isEqualTo("4b8ec1640a81d97e");
    assertThat(version1.info().documents()).isEqualTo(316);
    assertThat(version1.tags()).hasSize(15).contains("soup").doesNotContain("pests");
    assertThat(version1.hierarchy().size()).isEqualTo(1 + 4 + 15);
    assertThat(version1.policy())
        .isEqualTo(Policy.precision(0.8).atMost(3).withThresholds(Map.of("budget", 0.05)));
    assertThat(version1.threshold()).isEqualTo(0.27);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Lentil soup with carrots and onions    | 3 | cooking 0.99743 soup 0.90146 vegetarian 0.81942
          Rotate the SSH keys on a Linux server  | 2 | linux 0.99994 software 0.99354 security 0.26275
          A cheap night train to the mountains   | 3 | trains 0.99971 travel 0.99779 budget 0.53712
          Knead the dough and bake the bread     | 2 | baking 0.99999 cooking 0.98342 vegetarian 0.01098
          My tomato seedlings have yellow leaves | 1 | gardening 0.98987 vegetables 0.15358 soup 0.04489
          An index makes the slow query fast     | 2 | databases 0.74872 software 0.66783 cooking 0.17614
          """)
  void tag_version1_givesTheRecordedTags(String text, int chosen, String best) {
    String[] expected = best.split(" ", -1);
    List<ScoredTag> ranked = version1.rank(text, 3);

    for (int i = 0; i < 3; i++) {
      assertThat(ranked.get(i).tag()).isEqualTo(expected[2 * i]);
      assertThat(ranked.get(i).probability())
          .isCloseTo(Double.parseDouble(expected[2 * i + 1]), within(1e-4));
    }
    assertThat(version1.tag(text)).isEqualTo(ranked.subList(0, chosen));
  }

  /**
   * The files in {@code format-1}, and their answers, were written by the release of that format.
   */
  @ParameterizedTest
  @CsvFileSource(resources = "format-1/answers.csv")
  void load_everyKindOfVersion1_givesTheTagsThatItGaveAlsoOnceSavedAgain(
      String name, String text, int chosen, String best) throws IOException {
    TagModel old = load("format-1/" + name + ".folktag");
    Document document = name.equals("vectors") ? hashed(text) : Document.of(text);

    for (TagModel model : List.of(old, Corpora.load(Corpora.bytes(old)))) {
      assertThat(model.tag(document)).hasSize(chosen);
      assertThat(
              model.rank(document, 5).stream()
                  .map(tag -> tag.tag() + " " + (float) tag.probability())
                  .collect(Collectors.joining(" ")))
          .isEqualTo(best);
    }
  }

  private static Document hashed(String text) {
    float[] counts = new float[64];
    for (String word : text.toLowerCase(Locale.ROOT).split("\\W+", -1)) {
      counts[Math.floorMod(word.hashCode(), counts.length)]++;
    }
    return Document.builder("").vector(SparseVector.dense(counts)).build();
  }

  /** {@code lookalikes.folktag} is of version 1 too, and learned tags that are now one, or none. */
  @Test
  void load_version1WithLookalikes_keepsThemApart() throws IOException {
    TagModel model = load("lookalikes.folktag");

    assertThat(model.hierarchy().size()).isEqualTo(1 + 3);
    assertThat(
            Stream.of("gopher", "stones", "nothing").map(text -> model.rank(text, 1).get(0).tag()))
        .containsExactly("go", "ｇｏ", "\u200B");
    assertThat(model.withoutTags(List.of("GO")).tags()).containsExactlyInAnyOrder("ｇｏ", "\u200B");
  }

  @Test
  void from_version1_keepsSecretsOut() {
    Document document = Document.builder("").text("soup password=hunter2").tags("soup").build();
    Document other = Document.builder("").text("night train").tags("trains").build();
    TagModel retrained =
        Folktag.trainer()
            .from(version1)
            .minDocumentFrequency(1)
            .build()
            .train(Corpus.of(List.of(document, other)));

    assertThat(retrained.vocabulary()).contains("password").doesNotContain("hunter2");
  }

  private static TagModel load(String name) throws IOException {
    try (InputStream in = StoredModelTest.class.getResourceAsStream(name)) {
      return Folktag.load(in);
    }
  }
}
