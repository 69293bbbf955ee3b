package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.document;
import static dev.folktag.classifiers.Corpora.load;
import static dev.folktag.classifiers.Corpora.topics;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.learn.Solution;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.Weighting;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.hierarchy.Similarity;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SettingsTest {
  private static final Corpus CORPUS = Corpus.of(topics(150, 8, 1));
  private static final List<String> ONE_TAG = List.of("topic1");
  private static final Corpus SECRETS =
      Corpus.of(
          document("zorblax deal at zorblax.com on zorblax_v2 zorblax2 zorblax:x", "a"),
          Document.builder("2")
              .title("Zorblaxes.org www.acme.io")
              .text("old_zorblaxes quux")
              .url("https://example.test/zorblaxes_v3")
              .tags("b")
              .build());

  static Stream<UnaryOperator<FolktagTrainer.Builder>> options() {
    Hierarchy.Builder tree = Hierarchy.builder();
    tree.tag(tree.tag(tree.group(Hierarchy.ROOT, "some"), "topic1"), "topic2");
    return Stream.of(
        b -> b.preset(Preset.OHKURA),
        b -> b.preset(Preset.OHKURA_BALANCED),
        b -> b.preset(Preset.WIRANTONO),
        b -> b.learner(Learner.svm(0.3).onBestFeatures(9)).hierarchy(HierarchyMethod.modularity()),
        b -> b.learner(Learner.tribuoSvm()).hierarchy(HierarchyMethod.taxonomy(0.1)),
        b -> b.learner(Learner.naiveBayes(0.5)).hierarchy(HierarchyMethod.balanced(2, 3)),
        b -> b.learner(Learner.shrunkNaiveBayes(50)).hierarchy(tree.build()),
        b ->
            b.weighting(Weighting.unitLength())
                .hierarchy(HierarchyMethod.clustered(Similarity.COSINE, 2, 3)),
        b -> b.excludeWords(List.of("w1a")).seed(7).halfLife(Duration.ofDays(9)).highEffort(true));
  }

  @ParameterizedTest
  @MethodSource("options")
  void fromOrLearnTags_savedModel_actAsIfTheOptionsWereGivenAgain(
      UnaryOperator<FolktagTrainer.Builder> options) throws IOException {
    FolktagTrainer original = options.apply(Folktag.trainer()).build();
    TagModel model = load(bytes(original.train(CORPUS)));
    // Most of these tags are new, so the tree is built afresh.
    Corpus grown = Corpus.of(topics(200, 14, 2));

    assertThat(bytes(Folktag.trainer().from(model).build().train(grown)))
        .isEqualTo(bytes(options.apply(Folktag.trainer().from(model)).build().train(grown)));
    assertThat(bytes(Folktag.trainer().build().learnTags(model, CORPUS, ONE_TAG)))
        .isEqualTo(bytes(original.learnTags(model, CORPUS, ONE_TAG)));
  }

  @Test
  void from_anotherOrAForgottenOption_replacesTheModels() {
    TagModel model =
        Folktag.trainer().preset(Preset.WIRANTONO).language("de").build().train(CORPUS);

    assertThat(
            retrain(
                    model,
                    b ->
                        b.learner(Learner.naiveBayes())
                            .forget(Setting.FEATURES_PER_CLASSIFIER, Setting.HIERARCHY))
                .info()
                .settings())
        .containsEntry("learner", Learner.naiveBayes().description())
        .containsEntry("hierarchy", "flat");
    assertThat(retrain(model, b -> b.preset(Preset.OHKURA)).info().settings())
        .containsEntry("learner", Learner.tribuoHingeSvm(1).onBalancedSamples(true).description())
        .containsEntry("language", "de");
  }

  @Test
  void fromOrLearnTags_ownCode_mustBeGivenAgainOrForgotten() throws IOException {
    Learner lookalike =
        new Learner() {
          @Override
          public Solution solve(Problem problem) {
            return Learner.svm().solve(problem);
          }

          @Override
          public String description() {
            return Learner.svm().description();
          }
        };
    Map<Setting, UnaryOperator<FolktagTrainer.Builder>> own =
        Map.of(
            Setting.LEARNER, b -> b.learner(lookalike),
            Setting.WEIGHTING, b -> b.weighting((frequency, documents) -> 2),
            Setting.HIERARCHY,
                b -> b.hierarchy((data, seed, workers) -> Hierarchy.flat(data.tags())),
            Setting.WORD_FILTER, b -> b.wordFilter(word -> !word.equals("w1a")));
    for (Map.Entry<Setting, UnaryOperator<FolktagTrainer.Builder>> option : own.entrySet()) {
      Setting setting = option.getKey();
      TagModel model =
          load(bytes(option.getValue().apply(Folktag.trainer()).build().train(CORPUS)));

      assertThatThrownBy(() -> Folktag.trainer().from(model).build())
          .hasMessageContaining("your own " + setting.options.get(0).name());
      assertThat(retrain(model, option.getValue()).model.settings().lost())
          .isEqualTo(Set.of(setting.options.get(0)));
      assertThat(retrain(model, b -> b.forget(setting)).model.settings().lost()).isEmpty();
      if (setting != Setting.HIERARCHY) {
        assertThatThrownBy(() -> Folktag.trainer().build().learnTags(model, CORPUS, ONE_TAG))
            .hasMessageContaining("your own " + setting.options.get(0).name());
      }
    }
  }

  @Test
  void excludeWords_compoundsAndLaterTrainings_neverReachTheFile() throws IOException {
    TagModel first =
        load(
            bytes(
                Folktag.trainer()
                    .excludeWords(List.of("Zorblax", "acme.io"))
                    .build()
                    .train(SECRETS)));
    TagModel updated =
        Folktag.trainer()
            .excludeWords(List.of("quux"))
            .build()
            .learnTags(first, SECRETS, List.of("b"));
    TagModel again = Folktag.trainer().from(load(bytes(updated))).build().train(SECRETS);

    for (TagModel model : List.of(first, updated, again)) {
      assertThat(new String(bytes(model), ISO_8859_1))
          .contains("deal")
          .doesNotContainIgnoringCase("zorblax", "acme");
    }
    assertThat(first.vocabulary()).contains("quux");
    assertThat(again.vocabulary()).doesNotContain("quux");
    assertThat(
            Folktag.trainer()
                .from(again)
                .forget(Setting.EXCLUDED_WORDS)
                .build()
                .train(SECRETS)
                .vocabulary())
        .contains("zorblax", "quux");
    assertThatThrownBy(() -> Folktag.trainer().from(first).language("de").build())
        .hasMessageContaining("excluded words");
  }

  @Test
  void withoutTags_laterTrainings_leaveThemRetiredUntilAskedFor() throws IOException {
    TagModel model =
        load(bytes(Folktag.trainer().build().train(CORPUS).withoutTags(List.of("TOPIC1"))));
    FolktagTrainer plain = Folktag.trainer().build();

    TagModel twice = retrain(retrain(model, b -> b), b -> b);
    assertThat(twice.tags()).hasSize(7).doesNotContain("topic1");
    assertThat(twice.info().documents()).isEqualTo(150);
    assertThat(plain.learnNewTags(model, CORPUS).tags()).hasSize(7);
    assertThat(retrain(plain.learnTags(model, CORPUS, ONE_TAG), b -> b).tags()).hasSize(8);
    assertThat(retrain(model, b -> b.forget(Setting.RETIRED_TAGS)).tags()).hasSize(8);
  }

  @ParameterizedTest
  @EnumSource(names = {"OHKURA", "WIRANTONO"})
  void from_format1_recoversThePreset(Preset preset) throws IOException {
    TagModel model = format1(preset.name().toLowerCase(Locale.ROOT));
    UnaryOperator<FolktagTrainer.Builder> flat = b -> b.hierarchy(HierarchyMethod.flat());

    assertThat(retrain(model, flat).id())
        .isEqualTo(flat.apply(Folktag.trainer().preset(preset)).build().train(CORPUS).id());
  }

  @Test
  void from_format1WithOwnCode_namesWhatIsLost() throws IOException {
    TagModel model = format1("own");

    assertThatThrownBy(() -> retrain(model, b -> b))
        .hasMessageContaining("your own learner and weighting");
  }

  /** These learned twelve documents about pets, and can no longer be written. */
  private static TagModel format1(String name) throws IOException {
    try (InputStream in =
        SettingsTest.class.getResourceAsStream("version-1-" + name + ".folktag")) {
      return Folktag.load(in);
    }
  }

  private static TagModel retrain(TagModel model, UnaryOperator<FolktagTrainer.Builder> options) {
    return options.apply(Folktag.trainer().from(model)).build().train(CORPUS);
  }
}
