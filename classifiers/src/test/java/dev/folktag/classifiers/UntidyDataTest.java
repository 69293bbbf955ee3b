package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.names;
import static dev.folktag.classifiers.Corpora.precisionAtOne;
import static dev.folktag.classifiers.Corpora.train;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.classifiers.cluster.ClusterLimits;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.SparseVector;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a model promises must hold on documents as people really have them. */
class UntidyDataTest {
  private static final Instant START = Instant.parse("2020-01-01T00:00:00Z");
  private static final List<Document> FRESH = noisy(2000, 2, 0.25);

  /** Ten words each, of which a share hint at one of eight tags; the rest can only be memorised. */
  private static List<Document> noisy(int count, long seed, double telling) {
    Random random = new Random(seed);
    return make(
        count,
        i -> {
          int topic = random.nextInt(8);
          StringBuilder text = new StringBuilder();
          for (int word = 0; word < 10; word++) {
            int hint = random.nextInt(4) == 0 ? random.nextInt(8) : topic;
            text.append(
                random.nextDouble() < telling
                    ? " t" + hint + "x" + random.nextInt(10)
                    : " n" + random.nextInt(3000));
          }
          return Document.builder(seed + "-" + i).text(text.toString()).tags("tag" + topic).build();
        });
  }

  private static List<Document> make(int count, IntFunction<Document> document) {
    return IntStream.range(0, count).mapToObj(document).toList();
  }

  private static List<Document> twice(List<Document> documents, UnaryOperator<Document> copy) {
    return Stream.concat(documents.stream(), documents.stream().map(copy)).toList();
  }

  private static Document copy(Document document, String added) {
    return document.toBuilder().id("copy" + document.id()).text(document.text() + added).build();
  }

  private static double precisionAtTarget(TagModel model, List<Document> test) {
    TagModel careful = model.withPolicy(Policy.precision(0.9));
    return test.stream()
        .flatMap(
            d ->
                names(careful.tag(d)).stream()
                    .filter(t -> !t.equals("all"))
                    .map(d.tags()::contains))
        .mapToInt(right -> right ? 1 : 0)
        .average()
        .orElseThrow();
  }

  private static void assertHonest(TagModel model, List<Document> test) {
    assertThat(model.info().heldOut().precisionAtOne())
        .isCloseTo(precisionAtOne(model, test), within(0.06));
    assertThat(precisionAtTarget(model, test)).isGreaterThan(0.88);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " reposted"})
  void train_everyDocumentTwice_isAsGoodAndAsHonest(String added) {
    List<Document> clean = noisy(1500, 1, 0.25);
    TagModel model = train(twice(clean, document -> copy(document, added)));

    assertHonest(model, FRESH);
    assertThat(precisionAtOne(model, FRESH))
        .isGreaterThan(precisionAtOne(train(clean), FRESH) - 0.02);
  }

  @Test
  void trainOnCluster_everyDocumentTwice_isHonest() {
    List<Document> documents = twice(noisy(1500, 1, 0.25), document -> copy(document, " reposted"));

    assertHonest(
        FolktagTrainer.trainOnCluster(
            new PretendCluster(3).spread(() -> documents),
            () -> Folktag.trainer().build(),
            ClusterLimits.DEFAULT),
        FRESH);
  }

  @Test
  void candidates_nameThatOnlyCopiesMakeLearnable_isNotKept() {
    List<Document> arbitrary =
        noisy(600, 1, 0).stream().map(d -> d.toBuilder().site(d.id()).build()).toList();
    Corpus corpus =
        Corpus.of(twice(arbitrary, d -> copy(d, "").toBuilder().site("mirror" + d.id()).build()));

    for (CandidateCriteria criteria :
        List.of(CandidateCriteria.DEFAULT, CandidateCriteria.OHKURA)) {
      assertThat(Folktag.trainer().build().candidates(corpus, criteria))
          .hasSize(8)
          .noneMatch(Candidate::kept);
    }
  }

  @Test
  void train_newestDocumentsAreHarder_promisesWhatTheyShow() throws IOException {
    Random random = new Random(1);
    UnaryOperator<Document> careless =
        d -> random.nextInt(5) == 0 ? d.toBuilder().tags("tag" + random.nextInt(8)).build() : d;
    List<Document> all = new ArrayList<>(noisy(2400, 1, 0.6));
    all.addAll(noisy(600, 3, 0.6).stream().map(careless).toList());
    TagModel model =
        train(make(all.size(), i -> all.get(i).toBuilder().date(START.plusSeconds(i)).build()));
    List<Document> later = noisy(2000, 2, 0.6).stream().map(careless).toList();

    assertThat(model.info().heldOut().precisionAtOne())
        .isCloseTo(precisionAtOne(model, later), within(0.04));
    // No cut reaches 90% on the newest, though a low one does on the whole corpus.
    TagModel careful = Corpora.load(Corpora.bytes(model)).withPolicy(Policy.precision(0.9));
    assertThat(careful.threshold()).isGreaterThan(0.9);
    assertThat(train(all).withPolicy(Policy.precision(0.9)).threshold()).isLessThan(0.7);
  }

  @Test
  void train_tagOnEveryDocument_doesNotPropUpTheOthers() {
    List<Document> clean = noisy(1500, 1, 0.25);
    TagModel model =
        train(clean.stream().map(d -> d.toBuilder().tags(d.tags().get(0), "all").build()).toList());

    assertHonest(model.withoutTags(List.of("all")), FRESH);
    assertThat(precisionAtTarget(model, FRESH)).isGreaterThan(0.88);
  }

  @Test
  void halfLife_oneDocumentFarInTheFuture_stillFavoursTheRecent() {
    List<Document> documents =
        new ArrayList<>(
            make(
                100,
                i ->
                    Document.builder("" + i)
                        .text("mercury n" + i)
                        .tags(i < 80 ? "planet" : "metal")
                        .date(START.plus(Duration.ofDays(10L * i)))
                        .build()));
    documents.add(
        Document.builder("typo")
            .text("venus")
            .tags("planet")
            .date(Instant.parse("2204-01-01T00:00:00Z"))
            .build());
    TagModel model =
        Folktag.trainer().halfLife(Duration.ofDays(50)).build().train(Corpus.of(documents));

    assertThat(names(model.rank("mercury", 1))).containsExactly("metal");
  }

  private static Document embedded(int dimensions, int seed) {
    float[] values = new float[dimensions];
    Random random = new Random(seed);
    IntStream.range(0, dimensions).forEach(i -> values[i] = (float) random.nextGaussian());
    return Document.builder("" + seed)
        .vector(SparseVector.dense(values))
        .tags(values[0] > 0 ? "up" : "down")
        .build();
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 65, 128})
  void tag_vectorOfAnotherLength_isRefused(int dimensions) {
    TagModel model = train(make(50, i -> embedded(64, i)));

    assertThat(model.rank(embedded(64, 99), 1)).hasSize(1);
    assertThatThrownBy(() -> model.tag(embedded(dimensions, 99)))
        .isInstanceOf(FolktagException.class)
        .hasMessageContainingAll(dimensions + " dimensions", "vectors of 64");
  }

  @Test
  void train_vectorsOfTwoLengthsOrWithText_isRefused() {
    assertThatThrownBy(() -> train(make(50, i -> embedded(i < 40 ? 64 : 128, i))))
        .hasMessageContaining("from 64 to 128 dimensions");
    assertThatThrownBy(
            () -> train(make(50, i -> embedded(64, i).toBuilder().text("words").build())))
        .hasMessageContaining("both text and a vector");
  }

  @Test
  void rank_presetWithAGivenTag_favoursItsCompanions() {
    List<Document> documents =
        make(
            90,
            i ->
                Document.builder("" + i)
                    .text("shared n" + i)
                    .tags(i % 3 == 0 ? List.of("nginx", "proxy") : List.of("bread"))
                    .build());
    TagModel model = Folktag.trainer().preset(Preset.WIRANTONO).build().train(Corpus.of(documents));
    Document document = Document.of("shared");
    List<ScoredTag> alone = model.rank(document, 2, TagQuery.any().except(List.of("nginx")));
    List<ScoredTag> given = model.rank(document, 2, TagQuery.any().given(List.of("nginx")));

    assertThat(names(alone)).containsExactly("bread", "proxy");
    assertThat(names(given)).containsExactly("proxy", "bread");
  }
}
