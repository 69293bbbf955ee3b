package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.document;
import static dev.folktag.classifiers.Corpora.names;
import static dev.folktag.classifiers.Corpora.topics;
import static dev.folktag.core.Hierarchy.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ScoredTag;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class UpdateTest {
  private static final FolktagTrainer TRAINER =
      Folktag.trainer().hierarchy(HierarchyMethod.balanced(8, 8)).build();
  private static final List<Document> OLD = topics(1000, 40, 1);
  private static final TagModel MODEL = TRAINER.train(Corpus.of(OLD));

  private static List<Document> with(List<Document> corpus, String text, String... tags) {
    Stream<Document> more =
        IntStream.range(0, 25).mapToObj(i -> document(text + " common" + i, tags));
    return Stream.concat(corpus.stream(), more).toList();
  }

  private static Map<String, Float> margins(TagModel model, Document document) {
    Map<String, Float> margins = new HashMap<>();
    float[] scores = model.nodeScores(document);
    for (int node = 1; node < scores.length; node++) {
      margins.put(model.hierarchy().name(node), scores[node]);
    }
    return margins;
  }

  private static String parentOf(TagModel model, String tag) {
    Hierarchy tree = model.hierarchy();
    int leaf =
        IntStream.range(0, tree.size()).filter(n -> tree.name(n).equals(tag)).max().orElseThrow();
    return tree.parent(leaf) == ROOT ? "the root" : tree.name(tree.parent(leaf));
  }

  private static List<ScoredTag> allBut(TagModel model, Document document, String... tags) {
    return model.rank(document, 99, TagQuery.any().except(List.of(tags)));
  }

  @Property(seed = "1", tries = 15)
  void learnTags_anyTags_leaveEveryOtherBitIdentical(
      @ForAll long seed, @ForAll @IntRange(max = 39) int topic) {
    String retrained = "topic" + topic;
    Corpus corpus = Corpus.of(with(topics(300, 40, seed), "quokka w1a", "new", retrained));
    Document document = Document.of("quokka " + topics(1, 40, seed).get(0).text());

    TagModel updated = TRAINER.learnTags(MODEL, corpus, List.of("new", retrained));

    Map<String, Float> before = margins(MODEL, document);
    before.keySet().removeIf(name -> name.contains(retrained));
    assertThat(margins(updated, document)).containsAllEntriesOf(before);
    assertThat(allBut(updated, document, "new", retrained))
        .isEqualTo(allBut(MODEL, document, retrained));
    assertThat(updated.tags()).hasSize(41).doesNotHaveDuplicates();
  }

  @Test
  void learnTags_twentyTimes_keepsOneSmallLayerAndEarlierTagsToTheBit() throws IOException {
    List<Document> corpus = topics(3000, 200, 1);
    TagModel full = Corpora.train(corpus);
    Document document = Document.of("w0a w0b w1c w7d w19a w150a common3 quokka");
    TagModel model = full;

    for (int topic = 0; topic < 20; topic++) {
      String tag = "topic" + topic;
      TagModel updated = TRAINER.learnTags(model, Corpus.of(corpus), List.of(tag));
      assertThat(updated.rank(document, 200, TagQuery.any().except(List.of(tag))))
          .containsExactlyInAnyOrderElementsOf(
              model.rank(document, 200, TagQuery.any().except(List.of(tag))));
      model = Corpora.load(bytes(updated));
    }

    assertThat(model.model.layers()).hasSize(2);
    assertThat(bytes(model).length).isLessThan(bytes(full).length * 3 / 2);
    assertThat(names(model.tag("w3a w3b w3c"))).containsExactly("topic3");
  }

  @Test
  void learnTags_wordThatOnlyALaterTagKnows_givesAnEarlierAddedTagNoProbability() {
    List<Document> corpus = with(OLD, "quokka", "first");
    TagModel one = TRAINER.learnTags(MODEL, Corpus.of(corpus), List.of("first"));
    Document document = Document.of("wombat");

    TagModel two = TRAINER.learnNewTags(one, Corpus.of(with(corpus, "wombat", "second")));

    assertThat(one.rank(document, 99)).isEmpty();
    assertThat(names(two.rank(document, 99))).containsExactly("second");
    assertThat(two.explain(document, "first").probability()).isZero();
  }

  @Test
  void learnTags_learnerThatSelectsFeatures_givesTheSameBitsOnceSaved() throws IOException {
    FolktagTrainer selecting = Folktag.trainer().learner(Learner.svm().onBestFeatures(500)).build();

    TagModel updated = selecting.learnTags(MODEL, Corpus.of(OLD), MODEL.tags().subList(0, 39));

    assertThat(Corpora.load(bytes(updated)).rankAll(OLD, 40)).isEqualTo(updated.rankAll(OLD, 40));
  }

  @Test
  void learnNewTags_newWords_areLearnedFromASampleAndSaved() throws IOException {
    Corpus corpus = Corpus.of(with(topics(12_000, 40, 3), "quokka island", "Marsupials"));

    TagModel updated = Corpora.load(bytes(TRAINER.learnNewTags(MODEL, corpus)));

    assertThat(names(updated.tag("quokka island"))).containsExactly("Marsupials");
    assertThat(names(updated.tag("w3a w3b w3c"))).containsExactly("topic3");
    assertThat(updated.explain(Document.of("quokka"), "marsupials").inFavour(1))
        .map(WeightedWord::word)
        .containsExactly("quokka");
    assertThat(parentOf(updated, "Marsupials")).isEqualTo("the root");
    assertThat(updated.info().tags()).isEqualTo(41);
    assertThat(updated.rank("quokka w3a", 3))
        .isEqualTo(updated.rank("quokka w3a", 41).subList(0, 3));
  }

  @Test
  void learnTags_everyTagInAnotherCase_retrainsThemUnderTheirNames() {
    TagModel pets = Corpora.train(List.of(document("purr", "cat"), document("bark", "dog")));

    TagModel again =
        TRAINER.learnTags(
            pets, Corpus.of(document("meow", "CAT"), document("bark", "DOG")), pets.tags());

    assertThat(names(again.rank("meow", 9))).containsExactly("cat", "dog");
    assertThat(again.vocabulary()).contains("meow", "bark").doesNotHaveDuplicates();
    assertThatThrownBy(() -> again.withoutTags(pets.tags()))
        .hasMessageContaining("at least one tag");
  }

  @Test
  void learnTags_unusableCorpus_saysWhy() {
    List<Document> corpus = with(OLD, "quokka", "new");
    AtomicInteger passes = new AtomicInteger();

    assertThatThrownBy(() -> TRAINER.learnTags(MODEL, Corpus.of(OLD), List.of("new")))
        .hasMessage("no document has the tag \"new\"");
    assertThatThrownBy(
            () -> TRAINER.learnNewTags(MODEL, Corpus.of(with(List.of(), "quokka", "new"))))
        .hasMessageContaining("give the whole corpus");
    assertThatThrownBy(
            () -> TRAINER.learnNewTags(MODEL, () -> corpus.stream().skip(passes.getAndIncrement())))
        .hasMessageContaining("the corpus changed between passes");
  }

  @Test
  void withoutTags_retiredTag_isGoneAndOthersUnchanged() throws IOException {
    Document document = Document.of("w39a w39b w2a");

    TagModel rest = Corpora.load(bytes(MODEL.withoutTags(List.of("TOPIC39"))));

    assertThat(rest.tags()).hasSize(39).doesNotContain("topic39");
    assertThat(rest.rank(document, 99)).isEqualTo(allBut(MODEL, document, "topic39"));
    assertThat(margins(rest, document).keySet()).noneMatch(name -> name.contains("topic39"));
    assertThatThrownBy(() -> rest.withoutTags(List.of("topic39"))).hasMessageContaining("no tag");
  }

  @Test
  void from_changedCorpus_keepsTreeSpellingsAndPolicy() {
    List<Document> shouted = new ArrayList<>();
    for (Document document : with(OLD, "quokka w5a", "fresh", "topic5")) {
      shouted.add(
          document.toBuilder()
              .tags(document.tags().stream().map(t -> t.replace("topic", "TOPIC")).toList())
              .build());
    }

    TagModel today =
        Folktag.trainer().from(MODEL.withPolicy(Policy.top(2))).build().train(Corpus.of(shouted));

    assertThat(MODEL.tags()).allMatch(tag -> parentOf(today, tag).equals(parentOf(MODEL, tag)));
    assertThat(parentOf(today, "fresh")).isEqualTo(parentOf(today, "topic5"));
    assertThat(names(today.tag("quokka w5a"))).containsExactlyInAnyOrder("fresh", "topic5");
  }

  @Test
  void from_oneMoreDocument_movesProbabilitiesFarLessThanAnotherSeedDoes() {
    Corpus more = Corpus.of(Stream.concat(topics(1, 40, 9).stream(), OLD.stream()).toList());

    TagModel retrained = Folktag.trainer().from(MODEL).build().train(more);
    TagModel reseeded = Folktag.trainer().from(MODEL).seed(2).build().train(more);

    assertThat(movement(retrained)).isLessThan(movement(reseeded) / 3);
  }

  private static double movement(TagModel model) {
    double sum = 0;
    for (Document document : topics(200, 40, 4)) {
      for (ScoredTag tag : MODEL.rank(document, 3)) {
        sum += Math.abs(tag.probability() - model.explain(document, tag.tag()).probability());
      }
    }
    return sum;
  }
}
