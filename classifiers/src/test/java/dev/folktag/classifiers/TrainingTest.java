package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.document;
import static dev.folktag.classifiers.Corpora.names;
import static dev.folktag.classifiers.Corpora.precisionAtOne;
import static dev.folktag.classifiers.Corpora.topics;
import static dev.folktag.classifiers.Corpora.train;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TrainingTest {
  static Stream<Learner> learners() {
    return Stream.of(Learner.svm(), Learner.tribuoSvm(), Learner.naiveBayes(0.1));
  }

  static Stream<Arguments> learnersAndHierarchies() {
    return learners()
        .flatMap(
            learner ->
                Stream.of(HierarchyMethod.flat(), HierarchyMethod.balanced(4, 4))
                    .map(method -> Arguments.of(learner, method)));
  }

  @ParameterizedTest
  @MethodSource("learnersAndHierarchies")
  void train_plantedTopics_findsThemBeforeAndAfterSaving(Learner learner, HierarchyMethod method)
      throws IOException {
    List<Document> test = topics(200, 40, 2);
    TagModel model =
        Folktag.trainer()
            .learner(learner)
            .hierarchy(method)
            .build()
            .train(Corpus.of(topics(1500, 40, 1)));

    assertThat(precisionAtOne(model, test)).isGreaterThan(0.95);
    assertThat(Corpora.load(bytes(model)).rankAll(test, 5)).isEqualTo(model.rankAll(test, 5));
  }

  @ParameterizedTest
  @MethodSource("learnersAndHierarchies")
  void train_anyThreadCount_sameBytes(Learner learner, HierarchyMethod method) {
    Corpus corpus = Corpus.of(topics(2200, 24, 3));
    FolktagTrainer.Builder trainer = Folktag.trainer().learner(learner).hierarchy(method);

    assertThat(bytes(trainer.threads(5).build().train(corpus)))
        .isEqualTo(bytes(trainer.threads(1).build().train(corpus)));
  }

  @Test
  void train_anyLocaleAndTimeZone_sameBytes() {
    List<Document> corpus = new ArrayList<>(topics(300, 10, 4));
    corpus.add(document("TITLE IN CAPITALS", "WIKI", "wiki", "İzmir"));
    byte[] expected = bytes(train(corpus));
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
      for (String language : List.of("tr-TR", "ar-EG", "de-DE")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        assertThat(bytes(train(corpus))).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }

  @Test
  void train_otherSeed_otherScores() {
    Corpus corpus = Corpus.of(topics(300, 10, 4));
    Document text = Document.of("w1a w2b");

    assertThat(Folktag.trainer().seed(2).build().train(corpus).nodeScores(text))
        .isNotEqualTo(Folktag.trainer().seed(3).build().train(corpus).nodeScores(text));
  }

  @Test
  void train_spellingsOfOneTag_mergeUnderTheCommonest() throws IOException {
    TagModel model =
        train(
            List.of(
                document("rocket", " nasa "),
                document("orbit", "NASA", "Nasa"),
                document("moon", "NASA"),
                document("espresso", "cafe\u0301"),
                document("latte", "CAFÉ", "café"),
                document("bagel", "new york", "a,b", "東京", "😀")));

    assertThat(Corpora.load(bytes(model)).tags())
        .containsExactlyInAnyOrder("NASA", "café", "new york", "a,b", "東京", "😀");
  }

  @Test
  void train_untaggedDocuments_areLeftOutAndCounted() {
    List<Document> mixed = new ArrayList<>(Corpora.small().toList());
    mixed.add(1, document("nginx nginx unlabelled"));
    mixed.add(document("more of it"));

    Training training = Folktag.trainer().build().run(Corpus.of(mixed));

    assertThat(training.untagged()).isEqualTo(2);
    assertThat(bytes(training.model())).isEqualTo(bytes(train(Corpora.small().toList())));
  }

  @Test
  void train_onlyNegativesAreUntagged_namesTheOptionThatThenWorks() {
    List<Document> mail = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      mail.add(document("cheap pills offer" + i, "spam"));
      mail.add(document("meeting agenda item" + i));
    }

    assertThatThrownBy(() -> train(mail))
        .isInstanceOf(FolktagException.class)
        .hasMessageContainingAll("\"spam\"", "untaggedAsNegatives");
    TagModel model = Folktag.trainer().untaggedAsNegatives(true).build().train(Corpus.of(mail));
    assertThat(names(model.tag("cheap pills"))).containsExactly("spam");
    assertThat(model.tag("meeting agenda")).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("learnersAndHierarchies")
  void train_tagOnEveryDocumentOrOnOne_learnsBoth(Learner learner, HierarchyMethod method) {
    List<Document> corpus = new ArrayList<>();
    for (Document document : topics(60, 6, 5)) {
      corpus.add(document(document.text(), document.tags().get(0), "all"));
    }
    corpus.add(document("platypus venom spur", "all", "once"));
    TagModel model =
        Folktag.trainer().learner(learner).hierarchy(method).build().train(Corpus.of(corpus));

    assertThat(names(model.tag("w1a w1b w1c"))).contains("all").doesNotContain("once");
    assertThat(names(model.rank("platypus venom spur", 2)))
        .containsExactlyInAnyOrder("all", "once");
  }

  @ParameterizedTest
  @MethodSource("learners")
  void train_oneDocument_givesItsTag(Learner learner) {
    TagModel model =
        Folktag.trainer()
            .learner(learner)
            .build()
            .train(Corpus.of(document("lonely text", "solo")));

    assertThat(names(model.tag("lonely"))).containsExactly("solo");
  }

  @Test
  void train_twoHundredIdenticalTags_givesThemAll() {
    String[] twins = IntStream.range(0, 200).mapToObj(i -> "twin" + i).toArray(String[]::new);
    List<Document> corpus = new ArrayList<>(topics(60, 3, 6));
    for (int i = 0; i < 30; i++) {
      corpus.add(document("identical siblings number" + i, twins));
    }
    TagModel model =
        Folktag.trainer()
            .hierarchy(HierarchyMethod.balanced(16, 4))
            .build()
            .train(Corpus.of(corpus));

    assertThat(names(model.tag("identical siblings"))).containsExactlyInAnyOrder(twins);
  }

  @Test
  void train_nothingToLearn_saysWhy() {
    assertThatThrownBy(() -> train(List.of())).hasMessage("the corpus has no documents");
    assertThatThrownBy(() -> train(List.of(document("a text"), document("another"))))
        .hasMessage("none of the 2 documents has a tag");
    assertThatThrownBy(() -> train(List.of(document("...", "dots"))))
        .hasMessageContaining("no words");
  }

  @Test
  void train_anyCorpus_readsItOnceOnTheCallingThreadAndClosesIt() {
    List<Document> documents = topics(5000, 5, 7);
    Thread caller = Thread.currentThread();
    AtomicInteger reads = new AtomicInteger();
    AtomicInteger closes = new AtomicInteger();
    Corpus corpus =
        () ->
            documents.stream()
                .peek(d -> reads.addAndGet(Thread.currentThread().equals(caller) ? 1 : 0))
                .onClose(closes::incrementAndGet);

    Folktag.trainer().threads(3).build().train(corpus);

    assertThat(reads).hasValue(5000);
    assertThat(closes).hasValue(1);
  }

  @Test
  void builder_badValue_failsAtTheSetter() {
    assertThatThrownBy(() -> Folktag.trainer().threads(0))
        .hasMessage("threads must be at least 1, not 0");
    assertThatThrownBy(() -> Folktag.trainer().minDocumentFrequency(0))
        .hasMessageContaining("at least 1");
    assertThatThrownBy(() -> Learner.svm(Double.NaN)).hasMessageContaining("cost");
  }
}
