package dev.folktag.classifiers;

import static dev.folktag.classifiers.Corpora.bytes;
import static dev.folktag.classifiers.Corpora.document;
import static dev.folktag.classifiers.Corpora.names;
import static dev.folktag.classifiers.Corpora.topics;
import static dev.folktag.core.Hierarchy.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.SparseVector;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WirantonoTest {
  private static final Corpus CORPUS = Corpus.of(topics(1500, 30, 1));

  static Stream<Learner> learners() {
    return Stream.of(Learner.tribuoHingeSvm(1), Learner.naiveBayes(), Learner.shrunkNaiveBayes(50));
  }

  private static FolktagTrainer.Builder preset() {
    return Folktag.trainer().preset(Preset.WIRANTONO);
  }

  private static int leafOf(Hierarchy tree, String tag) {
    return IntStream.range(0, tree.size())
        .filter(n -> tree.tag(n).filter(tag::equals).isPresent())
        .findAny()
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("learners")
  void tag_preset_choosesWhereClusterAndTagBothSayYes(Learner learner) throws IOException {
    TagModel model =
        Corpora.load(
            bytes(preset().learner(learner).featuresPerClassifier(60).build().train(CORPUS)));
    Hierarchy tree = model.hierarchy();

    assertThat(tree.children(ROOT)).hasSize(4);
    assertThat(Corpora.precisionAtOne(model, topics(200, 30, 2))).isGreaterThan(0.9);
    for (Document document : topics(200, 30, 2)) {
      float[] scores = model.nodeScores(document);
      assertThat(names(model.tag(document)))
          .containsExactlyInAnyOrderElementsOf(
              model.tags().stream()
                  .filter(
                      tag ->
                          scores[leafOf(tree, tag)] >= 0
                              && scores[tree.parent(leafOf(tree, tag))] >= 0)
                  .toList());
    }
  }

  @Test
  void rank_multiplicative_isTheProductOfTheAnswers() {
    TagModel model = preset().scoring(Scoring.MULTIPLICATIVE).build().train(CORPUS);
    Document document = Document.of("w1a w1b w20c");
    float[] scores = model.nodeScores(document);

    assertThat(model.rank(document, 99)).hasSize(30);
    for (ScoredTag tag : model.rank(document, 99)) {
      int leaf = leafOf(model.hierarchy(), tag.tag());
      double odds =
          (1 + Math.exp(-scores[leaf])) * (1 + Math.exp(-scores[model.hierarchy().parent(leaf)]));
      assertThat(tag.probability()).isCloseTo(1 / odds, within(1e-9));
    }
  }

  @Test
  void train_featureSelection_usesTheParentsDocumentsOnly() {
    Hierarchy.Builder tree = Hierarchy.builder();
    int sports = tree.group(ROOT, "sports");
    tree.tag(sports, "basketball");
    tree.tag(sports, "baseball");
    List<Document> corpus = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      corpus.add(document("player dunk", "basketball"));
      corpus.add(document("player", "baseball"));
      // Over the whole corpus, these make "player" the better sign of basketball.
      corpus.add(document("dunk biscuit", "baking"));
      corpus.add(document("dunk bread", "baking"));
      corpus.add(document("dunk cake", "baking"));
    }

    TagModel model =
        preset()
            .learner(Learner.naiveBayes())
            .featuresPerClassifier(2)
            .hierarchy(tree.build())
            .build()
            .train(Corpus.of(corpus));
    TagModel single =
        preset().featuresPerClassifier(1).hierarchy(tree.build()).build().train(Corpus.of(corpus));

    int leaf = leafOf(single.hierarchy(), "basketball");
    assertThat(single.nodeScores(Document.of("dunk"))[leaf]).isPositive();
    assertThat(single.nodeScores(Document.of("player"))[leaf])
        .isEqualTo(single.nodeScores(Document.of(""))[leaf]);
    assertThat(names(model.tag("player player"))).containsExactly("baseball");
  }

  @Test
  void nodeScores_ownSubset_renormaliseAfterSelection() {
    List<Document> corpus = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      corpus.add(vector(3, 0, 1).tags("first").build());
      corpus.add(vector(0, 2, 1).tags("second").build());
    }
    TagModel model =
        preset()
            .featuresPerClassifier(2)
            .hierarchy(HierarchyMethod.flat())
            .build()
            .train(Corpus.of(corpus));
    int leaf = leafOf(model.hierarchy(), "first");

    // The two rows are the support vectors once the third feature is gone, so they score ±1.
    assertThat(model.nodeScores(vector(1, 0, 50).build())[leaf]).isCloseTo(1, within(0.06f));
    assertThat(model.nodeScores(vector(3, 4, 90).build())[leaf])
        .isCloseTo(0.6f - 0.8f, within(0.06f));
  }

  private static Document.Builder vector(float... values) {
    return Document.builder("").vector(SparseVector.dense(values));
  }

  @Test
  void nodeScores_shrinkage_followsTheRecursionWorkedByHand() {
    Hierarchy.Builder tree = Hierarchy.builder();
    int group = tree.group(ROOT, "");
    tree.tag(group, "a");
    tree.tag(group, "b");
    Corpus corpus =
        Corpus.of(
            vector(2, 0).tags("a").build(),
            vector(1, 1).tags("b").build(),
            vector(0, 4).tags("c").build());

    TagModel model =
        Folktag.trainer()
            .learner(Learner.shrunkNaiveBayes(2))
            .hierarchy(tree.build())
            .build()
            .train(corpus);

    // The second feature's share: 1/2 at first, (5 + 1) / 10 at the root, (1 + 1.2) / 6 in the
    // group.
    double pseudoCount = 2 * 2.2 / 6;
    assertThat((double) model.nodeScores(vector(0, 1).build())[leafOf(model.hierarchy(), "a")])
        .isCloseTo(Math.log(pseudoCount / (1 + pseudoCount)), within(2e-3));
  }
}
