package dev.folktag.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.classifiers.cluster.ClusterLimits;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClusterTest {
  private static final TrainerRecipe DEFAULTS = () -> Folktag.trainer().build();
  private static final ClusterLimits TIGHT = new ClusterLimits(4000, 400, 200);
  private static final List<Document> TEST = Corpora.topics(150, 30, 2);

  private static TagModel train(
      List<Document> documents, TrainerRecipe recipe, ClusterLimits limits, int partitions) {
    return FolktagTrainer.trainOnCluster(
        new PretendCluster(partitions).spread(() -> documents), recipe, limits);
  }

  private static TagModel train(List<Document> documents, TrainerRecipe recipe) {
    return train(documents, recipe, ClusterLimits.DEFAULT, 3);
  }

  private static FolktagTrainer.Builder deep() {
    return Folktag.trainer().hierarchy(HierarchyMethod.balanced(4, 3));
  }

  /** With weights, dates, authors, untagged documents, and tags in two spellings. */
  private static List<Document> varied(int documents) {
    Random random = new Random(1);
    return Corpora.topics(documents, 30, 1).stream()
        .map(
            d ->
                d.toBuilder()
                    .title(
                        random.nextInt(3) == 0
                            ? d.tags().get(0) + " rare" + random.nextInt(documents)
                            : "")
                    .tags(
                        d.tags().stream()
                            .filter(tag -> random.nextInt(10) > 0)
                            .map(tag -> random.nextInt(8) == 0 ? tag.toUpperCase(Locale.ROOT) : tag)
                            .toList())
                    .author("author" + random.nextInt(200))
                    .weight(1 + random.nextInt(3))
                    .date(Instant.ofEpochSecond(random.nextInt(10_000_000)))
                    .build())
        .toList();
  }

  @Test
  void trainOnCluster_fromAModel_keepsItsLearnerAndWhatItLeftOut() {
    TrainerRecipe first =
        () -> deep().learner(Learner.naiveBayes()).excludeWords(List.of("w2a")).build();
    byte[] saved = Corpora.bytes(train(TEST, first).withoutTags(List.of("topic1")));
    TrainerRecipe again =
        () -> {
          try {
            return Folktag.trainer().from(Corpora.load(saved)).build();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };

    TagModel model = train(TEST, again);

    assertThat(model.info().settings().get("learner")).contains("Bayes");
    assertThat(model.tags()).hasSize(29).doesNotContain("topic1");
    assertThat(model.vocabulary()).contains("w2b").doesNotContain("w2a");
  }

  static Stream<Named<TrainerRecipe>> recipes() {
    return Stream.of(
        Named.of("defaults", DEFAULTS),
        Named.of("deep", () -> deep().build()),
        Named.of(
            "options",
            () ->
                deep()
                    .untaggedAsNegatives(true)
                    .halfLife(Duration.ofDays(30))
                    .minDocumentFrequency(2)
                    .excludeWords(List.of("w3a"))
                    .maxCharacters(40)
                    .seed(7)
                    .build()),
        Named.of(
            "Naive Bayes",
            () -> deep().learner(Learner.naiveBayes()).scoring(Scoring.MULTIPLICATIVE).build()));
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void trainOnCluster_withinTheLimits_answersAsOneMachineDoes(TrainerRecipe recipe) {
    List<Document> documents = varied(500);
    TagModel local = recipe.trainer().train(Corpus.of(documents));

    TagModel model = train(documents, recipe);

    assertThat(model.info()).isEqualTo(local.info());
    assertThat(model.tags()).isEqualTo(local.tags());
    assertThat(model.vocabulary().sorted()).isEqualTo(local.vocabulary().sorted().toList());
    for (Document document : TEST) {
      assertThat(List.copyOf(model.rank(document, 5)))
          .isEqualTo(List.copyOf(local.rank(document, 5)));
    }
  }

  @Test
  void trainOnCluster_otherPartitionsAndOrder_givesTheSameBytes() {
    List<Document> documents = varied(900);
    TrainerRecipe recipe = () -> deep().untaggedAsNegatives(true).build();

    assertThat(Corpora.bytes(train(documents, recipe, TIGHT, 4)))
        .isEqualTo(Corpora.bytes(train(documents, recipe, TIGHT, 1)));
  }

  @Test
  void trainOnCluster_eightTimesTheDocuments_bringsNoMoreToOneMachineAndLearnsAsWell() {
    List<PretendCluster> clusters = List.of(new PretendCluster(2), new PretendCluster(2));
    FolktagTrainer.trainOnCluster(
        clusters.get(0).spread(() -> Corpora.topics(2500, 30, 1)), DEFAULTS, TIGHT);

    TagModel model =
        FolktagTrainer.trainOnCluster(
            clusters.get(1).spread(() -> Corpora.topics(20_000, 30, 1)), DEFAULTS, TIGHT);

    assertThat(clusters.get(1).bytesToDriver).isLessThan(clusters.get(0).bytesToDriver * 5 / 4);
    assertThat(clusters.get(1).largestGroupBytes)
        .isLessThan(clusters.get(0).largestGroupBytes * 5 / 4);
    assertThat(model.info().documents()).isEqualTo(20_000);
    assertThat(Corpora.precisionAtOne(model, TEST)).isGreaterThan(0.97);
  }

  @Test
  void trainOnCluster_oneIdForAll_stillHoldsDocumentsOutAndGivesTheSameBytes() {
    List<Document> documents =
        Corpora.topics(500, 30, 1).stream().map(d -> d.toBuilder().id("same").build()).toList();

    TagModel model = train(documents, DEFAULTS);

    assertThat(model.info().heldOut().documents()).isEqualTo(500);
    assertThat(model.id()).isEqualTo(train(documents, DEFAULTS, ClusterLimits.DEFAULT, 1).id());
  }

  @Test
  void trainOnCluster_morePartitionsThanDocuments_learns() {
    assertThat(
            train(Corpora.small().toList(), DEFAULTS, TIGHT, 6)
                .rank("sourdough bread", 1)
                .get(0)
                .tag())
        .isEqualTo("baking");
  }

  @Test
  void trainOnCluster_nothingToLearn_saysWhy() {
    assertThatThrownBy(() -> train(List.of(), DEFAULTS)).hasMessage("the corpus has no documents");
    assertThatThrownBy(() -> train(List.of(Document.of("a b")), DEFAULTS))
        .hasMessage("none of the 1 documents has a tag");
    assertThatThrownBy(() -> train(List.of(Corpora.document("", "tag")), DEFAULTS))
        .hasMessageContaining("no words");
  }

  @Test
  void trainOnCluster_documentsChangeBetweenPasses_isRefused() {
    Random seeds = new Random(1);
    Partitioned<Document> changing =
        new PretendCluster(2).spread(() -> Corpora.topics(20, 30, seeds.nextInt()));

    assertThatThrownBy(() -> FolktagTrainer.trainOnCluster(changing, DEFAULTS, TIGHT))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("changed between two passes");
  }

  @Test
  void trainOnCluster_optionThatNeedsOneMachine_isRefused() {
    assertThatThrownBy(() -> train(TEST, () -> deep().highEffort(true).build()))
        .isInstanceOf(FolktagException.class)
        .hasMessageStartingWith("highEffort");
    assertThatThrownBy(() -> train(TEST, () -> deep().learner(Learner.shrunkNaiveBayes(1)).build()))
        .isInstanceOf(FolktagException.class)
        .hasMessageEndingWith("cannot be used on a cluster");
  }

  @Test
  void limits_tooSmallToLearnFrom_areRefused() {
    assertThatThrownBy(() -> TIGHT.withNodeFeatures(0))
        .hasMessageStartingWith("nodeFeatures must be from 1000");
  }
}
