package dev.folktag.eval.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SplitsTest {
  /** No ids; four authors; two documents to a date. */
  private static final List<Document> TEN =
      IntStream.range(0, 10)
          .mapToObj(
              i ->
                  Document.builder("")
                      .text("t" + i)
                      .author("a" + i % 4)
                      .date(Instant.ofEpochSecond(i / 2))
                      .build())
          .toList();

  private static final Corpus CORPUS = Corpus.of(TEN);

  @Test
  void kFold_noIds_testsEachDocumentOnceAndTrainsOnTheRest() {
    List<Split> folds = Splits.kFold(CORPUS, 4, 1);
    assertThat(folds)
        .flatExtracting(f -> f.test().toList())
        .containsExactlyInAnyOrderElementsOf(TEN);
    assertThat(folds).extracting(f -> f.train().toList().size()).containsExactly(7, 7, 8, 8);
    folds.forEach(
        f -> assertThat(f.train().toList()).doesNotContainAnyElementsOf(f.test().toList()));
    assertThat(folds.get(0).test().toList())
        .isEqualTo(Splits.kFold(CORPUS, 4, 1).get(0).test().toList())
        .isNotEqualTo(Splits.kFold(CORPUS, 4, 2).get(0).test().toList());
  }

  @Test
  void everySplit_nearCopies_neverTrainsOnACopyOfATestedDocument() {
    Corpus corpus =
        Corpus.of(
            IntStream.range(0, 40)
                .mapToObj(
                    i ->
                        Document.builder("" + i % 15)
                            .text(
                                "a%1$d b%1$d c%1$d d%1$d e%1$d copy%2$d"
                                    .formatted(i < 30 ? i % 15 : i, i))
                            .site("" + (i < 30 ? i % 15 : i))
                            .author("a" + i % 4)
                            .date(Instant.ofEpochSecond(i))
                            .build())
                .toList());
    List<Split> splits = new ArrayList<>(Splits.kFold(corpus, 3, 1));
    splits.addAll(Splits.leaveOneOut(corpus));
    splits.addAll(Splits.grouped(corpus, 2, Document::author, 1));
    splits.addAll(List.of(Splits.random(corpus, 0.3, 1), Splits.newest(corpus, 0.5)));

    for (Split split : splits) {
      assertThat(split.train().toList())
          .map(Document::site)
          .isNotEmpty()
          .doesNotContainAnyElementsOf(split.test().toList().stream().map(Document::site).toList());
    }
  }

  @Test
  void random_anyShare_testsThatShareAndLeavesNeitherSideEmpty() {
    Split split = Splits.random(CORPUS, 0.3, 1);

    assertThat(split.test().toList())
        .hasSize(3)
        .isNotEqualTo(Splits.random(CORPUS, 0.3, 2).test().toList());
    assertThat(split.train().toList())
        .hasSize(7)
        .doesNotContainAnyElementsOf(split.test().toList());
    assertThat(Splits.random(CORPUS, 0.001, 1).test().toList()).hasSize(1);
    assertThat(Splits.random(CORPUS, 0.999, 1).train().toList()).hasSize(1);
  }

  @Test
  void leaveOneOut_anyCorpus_testsInOrder() {
    assertThat(Splits.leaveOneOut(CORPUS))
        .extracting(f -> f.test().toList())
        .isEqualTo(TEN.stream().map(List::of).toList());
  }

  @Test
  void grouped_byAuthor_keepsEachOnOneSide() {
    for (Split f : Splits.grouped(CORPUS, 2, Document::author, 1)) {
      assertThat(f.train().toList())
          .hasSize(5)
          .extracting(Document::author)
          .doesNotContainAnyElementsOf(f.test().toList().stream().map(Document::author).toList());
    }
  }

  @Test
  void newest_tiedAndMissingDates_keepsTiesTogetherAndDropsUndated() {
    List<Document> documents = new ArrayList<>(TEN);
    documents.add(Document.of("undated"));
    Split split = Splits.newest(Corpus.of(documents), 0.3);
    assertThat(split.train().toList()).isEqualTo(TEN.subList(0, 6));
    assertThat(split.test().toList()).isEqualTo(TEN.subList(6, 10));
  }

  @Test
  void splits_aSideWouldBeEmpty_sayWhy() {
    assertThatThrownBy(() -> Splits.grouped(CORPUS, 5, Document::author, 1))
        .hasMessageContaining("5 groups");
    assertThatThrownBy(() -> Splits.byDate(CORPUS, Instant.EPOCH))
        .hasMessageContaining("dated before");
  }

  @Test
  void documents_corpusReorderedAtTheSameSize_isRefused() {
    List<Document> documents = new ArrayList<>(TEN);
    Corpus live = documents::stream;
    List<Split> splits =
        List.of(
            Splits.kFold(live, 2, 1).get(0),
            Splits.leaveOneOut(live).get(0),
            Splits.byDate(live, Instant.ofEpochSecond(2)),
            Splits.newest(live, 0.3));
    Collections.reverse(documents);
    for (Split split : splits) {
      assertThatThrownBy(split.test()::toList).hasMessageContaining("changed between passes");
    }
  }

  @Test
  void documents_corpusHasChanged_isRefused() {
    List<Document> documents = new ArrayList<>(TEN);
    Split split = Splits.kFold(documents::stream, 2, 1).get(0);
    documents.remove(0);
    assertThatThrownBy(split.train()::toList).isInstanceOf(FolktagException.class);
  }
}
