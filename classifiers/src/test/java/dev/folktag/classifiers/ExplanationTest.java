package dev.folktag.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ScoredTag;
import dev.folktag.hierarchy.HierarchyMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExplanationTest {
  private static final TagModel SMALL = Folktag.trainer().build().train(Corpora.small());

  private static double pathScore(TagModel model, Document document, String tag) {
    Hierarchy tree = model.hierarchy();
    float[] scores = model.nodeScores(document);
    int node = tree.size() - 1;
    while (!tree.name(node).equals(tag)) {
      node--;
    }
    double sum = 0;
    for (; node != Hierarchy.ROOT; node = tree.parent(node)) {
      sum += scores[node];
    }
    return sum;
  }

  @ParameterizedTest
  @MethodSource("dev.folktag.classifiers.TrainingTest#learners")
  void explain_everyTag_addsUpToWhatTheWordsChange(Learner learner) {
    TagModel model =
        Folktag.trainer()
            .learner(learner)
            .hierarchy(HierarchyMethod.balanced(4, 4))
            .build()
            .train(Corpus.of(Corpora.topics(800, 40, 1)));
    Document document = Document.of("w3a w3a w3b w9c common2");

    for (ScoredTag tag : model.rank(document, 40)) {
      Explanation explanation = model.explain(document, tag.tag());
      assertThat(explanation.probability()).isEqualTo(tag.probability());
      assertThat(explanation.words().stream().mapToDouble(WeightedWord::weight).sum())
          .isCloseTo(
              pathScore(model, document, tag.tag()) - pathScore(model, Document.of(""), tag.tag()),
              within(1e-3));
    }
  }

  @Test
  void explain_stemmedWords_showsThemAsWritten() {
    Explanation explanation = SMALL.explain(Document.of("Logs, bread"), "LOGGING");

    assertThat(explanation.tag()).isEqualTo("logging");
    assertThat(explanation.mentioned()).isTrue();
    assertThat(explanation.words()).map(WeightedWord::word).containsExactly("Logs", "bread");
    assertThat(explanation.inFavour(5)).map(WeightedWord::word).containsExactly("Logs");
  }

  @Test
  void strongestWords_anyTag_leadsWithItsOwn() {
    assertThat(SMALL.strongestWords("baking", 1)).map(WeightedWord::word).containsExactly("bread");
    assertThatThrownBy(() -> SMALL.strongestWords("yak", 1))
        .hasMessage("the model has no tag \"yak\"");
  }
}
