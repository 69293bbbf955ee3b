package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.document;
import static dev.folktag.classifiers.Corpora.names;
import static dev.folktag.classifiers.Corpora.topics;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProbabilityTest {
  private static final List<Document> TRAIN = coins(20_000, 1);
  private static final List<Document> TEST = coins(4000, 2);
  private static final TagModel MODEL = Corpora.train(TRAIN);

  /** The word "tNpK" gives the tag "tagN" with a chance of K in 10, so the truth is known. */
  private static List<Document> coins(int count, long seed) {
    Random random = new Random(seed);
    List<Document> corpus = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int topic = random.nextInt(5);
      int tenths = 1 + random.nextInt(10);
      String tag = random.nextInt(10) < tenths ? "tag" + topic : "other" + random.nextInt(30);
      corpus.add(
          Document.builder(seed + "-" + i).text("t" + topic + "p" + tenths).tags(tag).build());
    }
    return corpus;
  }

  private static double probability(TagModel model, String text, String tag) {
    return model.explain(Document.of(text), tag).probability();
  }

  private static double precision(TagModel model) {
    double given = 0;
    double right = 0;
    for (Document document : TEST) {
      for (ScoredTag tag : model.tag(document)) {
        given++;
        right += document.tags().contains(tag.tag()) ? 1 : 0;
      }
    }
    return right / given;
  }

  @ParameterizedTest
  @MethodSource("dev.folktag.classifiers.TrainingTest#learners")
  void probability_knownChances_areRecovered(Learner learner) {
    TagModel model = Folktag.trainer().learner(learner).build().train(Corpus.of(TRAIN));

    for (int tenths = 1; tenths <= 10; tenths++) {
      double mean = 0;
      for (int topic = 0; topic < 5; topic++) {
        mean += probability(model, "t" + topic + "p" + tenths, "tag" + topic) / 5;
      }
      assertThat(mean).as("chance of %d in 10", tenths).isCloseTo(tenths / 10.0, within(0.06));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.7, 0.8, 0.9})
  void precisionPolicy_newDocuments_meetsTheTargetWithLittleToSpare(double target) {
    assertThat(precision(MODEL.withPolicy(Policy.precision(target))))
        .isBetween(target - 0.01, target + 0.06);
  }

  @Test
  void info_heldOutQuality_foretellsThatOnNewDocuments() {
    ModelInfo info = MODEL.info();

    assertThat(info.heldOut().precision()).isCloseTo(precision(MODEL), within(0.04));
    assertThat(info.heldOut().precisionAtOne())
        .isCloseTo(Corpora.precisionAtOne(MODEL, TEST), within(0.04));
    assertThat(info.documents()).isEqualTo(20_000);
    assertThat(info.tags()).isEqualTo(35);
    assertThat(info.libraryVersion()).matches("\\d+\\.\\d+\\.\\d+.*");
  }

  @Test
  void policy_anyKind_choosesFromTheSameRankingAndIsSaved() throws IOException {
    String text = "t0p6";
    List<ScoredTag> ranked = MODEL.rank(text, 35);
    Policy own = Policy.bestF1().withThresholds(Map.of("TAG0", 0.99, "other7", 0.0, "absent", 0.1));

    assertThat(MODEL.tag(text)).isEqualTo(ranked.subList(0, 1));
    assertThat(MODEL.withPolicy(Policy.top(3)).tag(text)).isEqualTo(ranked.subList(0, 3));
    assertThat(MODEL.withPolicy(Policy.bestF1().atMost(0)).tag(text)).isEmpty();
    TagModel loaded = Corpora.load(bytes(MODEL.withPolicy(own)));
    assertThat(loaded.policy()).isEqualTo(own);
    assertThat(loaded.tag(text))
        .singleElement()
        .isIn(ranked)
        .extracting(ScoredTag::tag)
        .isEqualTo("other7");
  }

  @Test
  void tag_mostlyUnknownWords_lowersProbabilitiesAndSaysSo() {
    Tagging familiar = MODEL.rank("t0p10", 1);
    Tagging foreign = MODEL.rank("t0p10 quokka wombat numbat bilby dingo wallaby possum", 1);

    assertThat(familiar.knownShare()).isEqualTo(1);
    assertThat(foreign.knownShare()).isEqualTo(1 / 8.0);
    assertThat(names(foreign)).isEqualTo(names(familiar));
    assertThat(familiar.get(0).probability()).isGreaterThan(0.9);
    assertThat(foreign.get(0).probability()).isLessThan(0.1);
  }

  @Test
  void train_tinyCorpus_isNeitherCertainNorSilent() {
    TagModel model = Folktag.trainer().build().train(Corpora.small());

    assertThat(names(model.tag("bake bread"))).containsExactly("baking");
    assertThat(probability(model, "bake bread", "baking")).isBetween(0.5, 0.99);
    assertThat(probability(model, "bake bread", "nginx")).isBetween(0.001, 0.3);
  }

  @Test
  void train_wordsOfHeldOutDocumentsOnly_areStillLearned() {
    List<Document> corpus = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      corpus.add(document("unique" + i, "tag" + i % 4));
    }
    TagModel model = Corpora.train(corpus);

    assertThat(corpus).allMatch(d -> names(model.rank(d, 1)).equals(d.tags()));
  }

  @Test
  void rank_nameNeverSeenInText_isStillRecognised() {
    List<Document> corpus = new ArrayList<>(topics(500, 10, 1));
    for (int i = 0; i < 500; i++) {
      corpus.add(document("common1 " + (i % 2 == 0 ? "name" : "alias") + i / 2, "name" + i / 2));
    }
    corpus.add(document("common1 burrow", "Wombats (animals)"));

    assertThat(names(Corpora.train(corpus).rank("common1 wombat", 1)))
        .containsExactly("Wombats (animals)");
  }

  @Test
  void highEffort_combinationNoLineCanSeparate_isLearnedAndSaved() throws IOException {
    List<Document> corpus = new ArrayList<>();
    Random random = new Random(1);
    for (int i = 0; i < 1200; i++) {
      int first = random.nextInt(2);
      int second = random.nextInt(2);
      String text = "left" + first + " middle right" + second;
      corpus.add(
          Document.builder("d" + i).text(text).tags(first == second ? "same" : "differ").build());
    }
    FolktagTrainer.Builder trainer = Folktag.trainer().highEffort(true);
    byte[] saved = bytes(trainer.threads(1).build().train(Corpus.of(corpus)));

    assertThat(Corpora.precisionAtOne(Corpora.load(saved), corpus)).isEqualTo(1);
    assertThat(bytes(trainer.threads(3).build().train(Corpus.of(corpus)))).isEqualTo(saved);
  }
}
