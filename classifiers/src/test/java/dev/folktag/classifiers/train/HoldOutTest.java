package dev.folktag.classifiers.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.classifiers.features.DocumentFacts;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class HoldOutTest {
  private static List<int[]> folds(int rows, LongUnaryOperator source) {
    List<DocumentFacts> facts =
        LongStream.range(0, rows)
            .mapToObj(id -> new DocumentFacts(id, source.applyAsLong(id), 0, 0, 0, 1, 0, 0, 1))
            .toList();
    return new HoldOut(5000, 1500).choose(facts, rows, rows, 1).split(facts);
  }

  @Test
  void folds_corpusGrows_documentsStayPut() {
    assertThat(folds(12_000, id -> id).get(0)).startsWith(folds(10_000, id -> id).get(0));
  }

  @Test
  void folds_manyAuthors_keepsEachWhole() {
    int[] fold = folds(10_000, id -> id / 10).get(0);

    assertThat(fold)
        .hasSize(10 * (int) Arrays.stream(fold).map(row -> row / 10).distinct().count());
    assertThat(fold.length).isBetween(1500, 2500);
  }

  @Test
  void folds_oneProlificAuthor_isDealtOutAndTheRestStayWhole() {
    int[] fold = folds(10_000, id -> id < 1000 ? -1 : id / 10).get(0);

    assertThat(Arrays.stream(fold).filter(row -> row < 1000).count()).isBetween(150L, 250L);
    assertThat(Arrays.stream(fold).filter(row -> row >= 1000).count())
        .isEqualTo(
            10
                * Arrays.stream(fold)
                    .filter(row -> row >= 1000)
                    .map(row -> row / 10)
                    .distinct()
                    .count());
  }

  @Test
  void folds_fewAuthors_goesByIdInstead() {
    assertThat(folds(10_000, id -> id % 5).get(0)).isEqualTo(folds(10_000, id -> id).get(0));
  }

  @Test
  void folds_smallCorpus_holdsEveryDocumentOutOnce() {
    assertThat(
            folds(100, id -> id).stream()
                .flatMapToInt(Arrays::stream)
                .sorted()
                .asLongStream()
                .toArray())
        .isEqualTo(LongStream.range(0, 100).toArray());
    assertThat(folds(1, id -> id)).filteredOn(fold -> fold.length > 0).hasSize(1);
  }
}
