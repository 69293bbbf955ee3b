package dev.folktag.hierarchy.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.folktag.core.FolktagException;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PartitionerTest {
  private final Partitioner partitioner = Partitioner.create().withThreads(1);

  @Property(seed = "1")
  void partition_anyWeights_fillsEveryPartAndMatchesARecount(
      @ForAll long seed, @ForAll boolean huge) {
    Random random = new Random(seed);
    Graph graph = Graphs.random(random, 150, true, huge ? Integer.MAX_VALUE : 9);
    int partCount = 1 + random.nextInt(graph.vertexCount());

    Partition partition =
        partitioner
            .withSeed(seed)
            .withHighEffort(random.nextInt(10) == 0)
            .partition(graph, partCount);

    long[] weights = new long[partCount];
    for (int vertex = 0; vertex < graph.vertexCount(); vertex++) {
      weights[partition.part(vertex)] += graph.vertexWeight(vertex);
      assertThat(partition.vertices(partition.part(vertex))).contains(vertex);
    }
    var statistics = Arrays.stream(weights).summaryStatistics();
    double imbalance = statistics.getSum() == 0 ? 1 : statistics.getMax() / statistics.getAverage();
    assertThat(sizes(partition)).hasSize(partCount).doesNotContain(0);
    assertThat(partition.cut()).isEqualTo(Graphs.cut(graph, partition.parts()));
    assertThat(partition.imbalance()).isCloseTo(imbalance, within(1e-9));
  }

  @Property(seed = "2", tries = 300)
  void partition_unitWeights_keepsBothBounds(@ForAll long seed) {
    Random random = new Random(seed);
    Graph graph = Graphs.random(random, 300, false, 50);
    int partCount = 1 + random.nextInt(Math.min(graph.vertexCount(), 40));
    double average = (double) graph.vertexCount() / partCount;
    double imbalance = 1 + random.nextInt(3) / 4.0;
    int cap = (int) Math.ceil(average) + random.nextInt(4);

    Partition partition =
        partitioner
            .withHighEffort(random.nextInt(10) == 0)
            .withMaxImbalance(imbalance)
            .withMaxPartWeight(cap)
            .partition(graph, partCount);

    double limit = Math.min(cap, Math.max(Math.ceil(average), imbalance * average + 1e-9));
    assertThat(Arrays.stream(sizes(partition))).allMatch(size -> size >= 1 && size <= limit);
  }

  @Test
  void partition_anyThreadCount_dependsOnlyOnTheSeed() {
    Graph grid = Graphs.grid(170); // large enough for threads to share a contraction
    int[] parts = partitioner.partition(grid, 13).parts();

    assertThat(partitioner.withThreads(5).partition(grid, 13).parts()).isEqualTo(parts);
    assertThat(partitioner.withSeed(1).partition(grid, 13).parts()).isNotEqualTo(parts);
  }

  @Property(seed = "3", tries = 10)
  void partition_highEffort_isTheSameOnAnyThreadCount(@ForAll long seed) {
    Random random = new Random(seed);
    Graph graph = Graphs.random(random, 300, true, 9);
    int partCount = 1 + random.nextInt(Math.min(graph.vertexCount(), 12));
    Partitioner thorough = partitioner.withSeed(seed).withHighEffort(true);

    assertThat(thorough.withThreads(2 + random.nextInt(4)).partition(graph, partCount).parts())
        .isEqualTo(thorough.partition(graph, partCount).parts());
  }

  @Test
  void partition_highEffort_cutsLess() {
    Graph grid = Graphs.grid(40);

    assertThat(partitioner.withHighEffort(true).partition(grid, 13).cut())
        .isLessThan(partitioner.partition(grid, 13).cut());
  }

  @Test
  void partition_grid_isNearStraightLines() {
    Graph grid = Graphs.grid(64);

    assertThat(partitioner.partition(grid, 2).cut()).isLessThan(64 * 13 / 10);
    assertThat(partitioner.partition(grid, 16).cut()).isLessThan(6 * 64 * 13 / 10);
  }

  @Test
  void partition_ringOfCliques_cutsOnlyTheRing() {
    Graph.Builder graph = Graphs.cliques(7, 20);
    IntStream.range(0, 7).forEach(clique -> graph.edge(clique, (clique + 1) % 7));

    assertThat(partitioner.partition(graph.build(), 7).cut()).isEqualTo(7);
  }

  @Test
  void partition_separateComponents_cutsNothing() {
    assertThat(partitioner.partition(Graphs.cliques(12, 10).build(), 4).cut()).isZero();
  }

  @Test
  void partition_noStructure_isEven() {
    Graph.Builder star = Graph.builder(200);
    IntStream.range(1, 200).forEach(point -> star.edge(0, point));

    for (var graph : Arrays.asList(star, Graph.builder(200), Graphs.cliques(1, 200))) {
      assertThat(sizes(partitioner.partition(graph.build(), 8))).containsOnly(25);
      assertThat(sizes(partitioner.partition(graph.build(), 200))).containsOnly(1);
      assertThat(sizes(partitioner.partition(graph.build(), 1))).containsExactly(200);
    }
  }

  @Test
  void partition_weightedRing_balancesWeightAndCutsTheLightEdges() {
    for (int unit : new int[] {1, 1 << 27}) {
      Graph.Builder ring = Graph.builder(60);
      for (int vertex = 0; vertex < 60; vertex++) {
        ring.vertexWeight(vertex, (vertex < 20 ? 2 : 1) * unit);
        ring.edge(vertex, (vertex + 1) % 60, (vertex == 19 || vertex == 59 ? 1 : 9) * unit);
      }

      Partition partition = partitioner.partition(ring.build(), 2);

      assertThat(partition.cut()).isEqualTo(2L * unit);
      assertThat(partition.imbalance()).isEqualTo(1);
    }
  }

  @Test
  void partition_impossibleRequest_saysWhy() {
    Graph graph = Graph.builder(5).build();

    assertThatIllegalArgumentException().isThrownBy(() -> partitioner.partition(graph, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> partitioner.withMaxImbalance(0.03));
    assertThatThrownBy(() -> partitioner.partition(graph, 6))
        .isInstanceOf(FolktagException.class)
        .hasMessage("cannot cut 5 vertices into 6 non-empty parts");
    assertThatThrownBy(() -> partitioner.withMaxPartWeight(2).partition(graph, 2))
        .isInstanceOf(FolktagException.class)
        .hasMessage("2 parts of at most 2 cannot hold a weight of 5");
  }

  @Test
  void partition_interrupted_stops() {
    Graph grid = Graphs.grid(10);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> partitioner.partition(grid, 2))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }

  private static int[] sizes(Partition partition) {
    return IntStream.range(0, partition.partCount())
        .map(p -> partition.vertices(p).length)
        .toArray();
  }
}
