package dev.folktag.eval.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import dev.folktag.core.Trainer;
import dev.folktag.eval.Calibration;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Evaluation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrossValidationTest {
  /** Learns only the tag of its first document, and gives it to all. */
  private static final Trainer FIRST_TAG =
      corpus -> new Always(corpus.toList().get(0).tags().iterator().next());

  private static final List<Split> SPLITS =
      List.of(
          new Split(tagged("cat"), tagged("cat", "Dog", "fox")),
          new Split(tagged("dog"), tagged("dog")));

  @Test
  void crossValidate_foldsThatKnowDifferentTags_poolsEveryFigure() {
    Evaluation pooled = Splits.crossValidate(FIRST_TAG, SPLITS);

    assertThat(pooled.documents()).isEqualTo(4);
    assertThat(pooled.known().byTag())
        .hasSize(2)
        .containsEntry("cat", new Confusion(1, 2, 0, 0))
        .containsEntry("Dog", new Confusion(1, 0, 1, 2));
    assertThat(pooled.unknown().byTag()).containsOnlyKeys("fox");
    assertThat(pooled.ranking().precisionAt(1)).isEqualTo(0.5);
    assertThat(pooled.calibration()).isEqualTo(new Calibration(0.5, 4, 0.5));
  }

  @Test
  void crossValidate_observer_seesEachTaggerWithItsSplit() {
    List<Object> seen = new ArrayList<>();

    Splits.crossValidate(FIRST_TAG, SPLITS, (tagger, split) -> seen.addAll(List.of(tagger, split)));

    assertThat(seen)
        .containsExactly(new Always("cat"), SPLITS.get(0), new Always("dog"), SPLITS.get(1));
  }

  @Test
  void crossValidate_noSplits_isRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Splits.crossValidate(FIRST_TAG, List.of()));
  }

  private static Corpus tagged(String... tags) {
    return Corpus.of(
        List.of(tags).stream()
            .map(tag -> Document.builder(tag).tags(List.of(tag)).build())
            .toList());
  }

  private record Always(String name) implements Tagger {
    @Override
    public List<String> tags() {
      return List.of(name);
    }

    @Override
    public List<ScoredTag> tag(Document document) {
      return List.of(new ScoredTag(name, 1));
    }

    @Override
    public List<ScoredTag> rank(Document document, int limit) {
      return tag(document);
    }
  }
}
