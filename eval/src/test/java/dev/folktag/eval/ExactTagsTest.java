package dev.folktag.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import dev.folktag.eval.significance.Pairs;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExactTagsTest {
  private static final Corpus CORPUS = Corpus.of(tagged("a1"), tagged("a1"), tagged("A1"));

  private static final Tagger ALWAYS_LOWER =
      new Tagger() {
        @Override
        public List<String> tags() {
          return List.of("a1", "A1");
        }

        @Override
        public String tagKey(String name) {
          return name;
        }

        @Override
        public List<ScoredTag> tag(Document document) {
          return List.of(new ScoredTag("a1", 1));
        }

        @Override
        public List<ScoredTag> rank(Document document, int k) {
          return tag(document);
        }
      };

  @Test
  void evaluation_tagsDifferInCase_staysApartWhenSummedAndPaired() {
    Decisions known = Evaluation.of(ALWAYS_LOWER, CORPUS).known();

    assertThat(known.byTag())
        .containsEntry("a1", new Confusion(2, 1, 0, 0))
        .containsEntry("A1", new Confusion(0, 0, 1, 2));
    assertThat(Decisions.sum(List.of(known), ALWAYS_LOWER::tagKey)).isEqualTo(known);
    assertThat(Pairs.of(known, known, Confusion::f1, ALWAYS_LOWER::tagKey).meanDifference())
        .isZero();
  }

  @Test
  void propensities_tagsDifferInCase_weighTheRarerMore() {
    Propensities weights = Propensities.of(CORPUS, ALWAYS_LOWER::tagKey);
    assertThat(weights.weight("A1")).isGreaterThan(weights.weight("a1"));
  }

  private static Document tagged(String tag) {
    return Document.builder("").tags(tag).build();
  }
}
