package dev.folktag.eval.promotion;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PromotionCheckTest {
  private static final PromotionCheck CHECK = PromotionCheck.defaults();
  private static final Tagger CURRENT = echo(1000, "a", "b");
  private static final Corpus RECENT =
      Corpus.of(
          Stream.of("a", "b")
              .flatMap(
                  tag -> nCopies(50, Document.builder("").text(tag).tags(tag).build()).stream())
              .toList());

  /** Gives the tag that a document's text names, if it has it. */
  private record Echo(OptionalInt trainingDocuments, List<String> tags) implements Tagger {
    @Override
    public List<ScoredTag> tag(Document document) {
      return tags.stream()
          .filter(document.text()::equalsIgnoreCase)
          .map(tag -> new ScoredTag(tag, 1))
          .toList();
    }

    @Override
    public List<ScoredTag> rank(Document document, int k) {
      return tag(document);
    }
  }

  @Test
  void judge_respelledAndExactlyAtTheLimit_accepts() {
    assertThat(CHECK.judge(echo(900, "A", "B"), CURRENT, RECENT).accepted()).isTrue();
    assertThat(CHECK.judge(echo(899, "A", "B"), CURRENT, RECENT).accepted()).isFalse();
  }

  @Test
  void judge_perfectOnFewerOfTheTags_givesEveryReason() {
    assertThat(CHECK.judge(echo(500, "a", "c", "d"), CURRENT, RECENT).reasons())
        .containsExactly(
            "micro-F1 fell from 100.00% to 66.67%: a drop of 33.3%, over the limit of 5.0%",
            "P@1 fell from 100.00% to 50.00%: a drop of 50.0%, over the limit of 5.0%",
            "training documents fell from 1,000 to 500: a drop of 50.0%, over the limit of 10.0%",
            "the new model lacks 1 of 2 tags (b): a drop of 50.0%, over the limit of 5.0%");
  }

  @Test
  void judge_widerLimits_accepts() {
    PromotionCheck wide =
        CHECK.withMaxQualityDrop(0.5).withMaxTagDrop(0.5).withMaxDocumentDrop(0.5);
    assertThat(wide.judge(echo(500, "a"), CURRENT, RECENT).reasons()).isEmpty();
  }

  @Test
  void judge_trainingSizeUnknown_goesByTheRest() {
    Tagger silent = new Echo(OptionalInt.empty(), CURRENT.tags());
    assertThat(CHECK.judge(silent, CURRENT, RECENT).reasons()).isEmpty();
  }

  @Test
  void judge_emptyUntaggedForeignOrSmallCorpus_refuses() {
    for (Corpus useless :
        List.of(
            Corpus.of(),
            Corpus.of(nCopies(100, Document.of("a"))),
            Corpus.of(nCopies(100, Document.builder("").text("a").tags("z").build())),
            Corpus.of(RECENT.toList().subList(0, 99)))) {
      assertThat(CHECK.judge(CURRENT, CURRENT, useless).reasons()).anyMatch(r -> r.contains("few"));
      assertThat(CHECK.judgeFirst(CURRENT, useless).accepted()).isFalse();
    }
  }

  @Test
  void judge_corpusWithoutText_refusesThoughNothingFell() {
    Corpus blank = Corpus.of(nCopies(100, Document.builder("").tags("a").build()));
    assertThat(CHECK.judge(CURRENT, CURRENT, blank).reasons())
        .containsExactly("the new model chose no true tag in the check corpus");
  }

  /**
   * Gives a document its own tag if its id is under one number, and the other if under the next.
   */
  private record Trading(int right, int given) implements Tagger {
    @Override
    public List<String> tags() {
      return List.of("a", "b");
    }

    @Override
    public List<ScoredTag> tag(Document document) {
      int id = Integer.parseInt(document.id());
      return id < given ? List.of(new ScoredTag(id < right ? "a" : "b", 1)) : List.of();
    }

    @Override
    public List<ScoredTag> rank(Document document, int k) {
      return List.of(new ScoredTag("a", 1));
    }
  }

  @Test
  void judge_precisionTradedForRecall_refusesUnlessItMayBeChance() {
    Corpus check =
        Corpus.of(
            IntStream.range(0, 1000)
                .mapToObj(i -> Document.builder("" + i).tags("a").build())
                .toList());
    Tagger free = new Trading(900, 1000);

    assertThat(CHECK.judge(free, new Trading(490, 500), check).reasons())
        .containsExactly(
            "precision fell from 98.00% to 90.00%: a drop of 8.2%, over the limit of 5.0%");
    assertThat(CHECK.withWeakerPolicy(true).judge(free, new Trading(490, 500), check).reasons())
        .isEmpty();
    assertThat(CHECK.judge(free, new Trading(5, 5), check).reasons()).isEmpty();
  }

  @Test
  void limits_outOfRange_areRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> CHECK.withMaxQualityDrop(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> CHECK.withMaxTagDrop(5));
    assertThatIllegalArgumentException().isThrownBy(() -> CHECK.withMinDocuments(0));
  }

  private static Tagger echo(int documents, String... tags) {
    return new Echo(OptionalInt.of(documents), List.of(tags));
  }
}
