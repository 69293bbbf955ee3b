package dev.folktag.classifiers.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Vocabulary;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FeatureCountsTest {
  private final FeatureCounts counts = new FeatureCounts();

  @Test
  void keep_betweenBlocks_forgetsOnlyTheEarlierUsesOfWhatItDrops() {
    add("a b", "a c");
    int[] frequencies = counts.kept().counts();
    counts.keep(feature -> frequencies[feature] > 1);
    add("c a d");

    SparseMatrix rows = counts.drain(new int[] {2, 0, 1});

    assertThat(IntStream.range(0, 3).mapToObj(row -> names(rows, row)))
        .containsExactly(List.of("c", "a", "d"), List.of("a"), List.of("a"));
    assertThat(counts.kept().counts()).containsExactly(3, 1, 1);
  }

  @Test
  void floor_isTheLowestThatLeavesFewEnough() {
    int[] frequencies = {1, 1, 2, 2, 2, 7, 0};

    assertThat(
            IntStream.of(6, 5, 4, 3, 1, 0)
                .map(most -> Floors.leaving(most, Floors.histogram(frequencies))))
        .containsExactly(1, 2, 2, 3, 3, 8);
  }

  private void add(String... documents) {
    Vocabulary names = new Vocabulary();
    int[][] rows =
        Arrays.stream(documents)
            .map(text -> Arrays.stream(text.split(" ")).mapToInt(names::add).toArray())
            .toArray(int[][]::new);
    SparseMatrix block = SparseMatrix.indicator(names.size(), rows);
    counts.add(block, new NameCounts(names, block.columnSizes(), new BitSet()));
  }

  private List<String> names(SparseMatrix rows, int row) {
    return Arrays.stream(rows.columns(), rows.start(row), rows.end(row))
        .mapToObj(counts.kept().names()::name)
        .toList();
  }
}
