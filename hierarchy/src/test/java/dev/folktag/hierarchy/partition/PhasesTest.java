package dev.folktag.hierarchy.partition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.core.support.Workers;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PhasesTest {
  @Property(seed = "1")
  void project_anyCoarseBisection_keepsItsCutAndWeight(@ForAll long seed) {
    Random random = new Random(seed);
    Graph graph = Graphs.random(random, 100, true, 20);
    int[] mates = mates(graph, new byte[graph.vertexCount()], 2 + random.nextInt(5), 15);
    Contraction contraction = new Contraction(graph, mates, Workers.of(1));
    Bisection coarse = randomBisection(contraction.coarse(), random);

    Bisection fine = contraction.project(coarse);

    Bisection afresh = new Bisection(graph, fine.sides);
    assertThat(fine.cut()).isEqualTo(recount(fine));
    assertThat(gains(fine)).isEqualTo(gains(afresh));
    assertThat(fine.firstSideWeight()).isEqualTo(afresh.firstSideWeight());
  }

  @Test
  void mates_star_pairsItsPoints() {
    Graph.Builder star = Graph.builder(100);
    IntStream.range(1, 100).forEach(point -> star.edge(0, point));

    int[] mates = mates(star.build(), new byte[100], 2, 2);

    assertThat(IntStream.range(0, 100)).allMatch(v -> mates[v] != v && mates[mates[v]] == v);
  }

  @Property(seed = "2")
  void refine_anyStart_tracksTheCutAndNeverRaisesIt(@ForAll long seed) {
    Random random = new Random(seed);
    Graph graph = Graphs.random(random, 100, true, 20);
    Bisection bisection = randomBisection(graph, random);
    long before = recount(bisection);
    long weight = bisection.firstSideWeight();

    new BoundaryRefinement(100).refine(bisection, new Balance(weight - 5, weight, weight + 5));

    assertThat(bisection.cut()).isEqualTo(recount(bisection)).isLessThanOrEqualTo(before);
    assertThat(gains(bisection)).isEqualTo(gains(new Bisection(graph, bisection.sides)));
    assertThat(bisection.firstSideWeight()).isBetween(weight - 5, weight + 5);
  }

  @Property(seed = "3")
  void removeBest_afterAnyChanges_givesAHighestGain(@ForAll long seed) {
    Random random = new Random(seed);
    GainQueue queue = new GainQueue(30);
    Map<Integer, Integer> gains = new HashMap<>();
    for (int step = 0; step < 200; step++) {
      if (gains.isEmpty() || random.nextInt(3) > 0) {
        int vertex = random.nextInt(30);
        gains.put(vertex, random.nextInt(21) - 10);
        queue.put(vertex, gains.get(vertex));
      } else {
        int highest = Collections.max(gains.values());
        assertThat(queue.bestGain()).isEqualTo(highest);
        assertThat(gains.remove(queue.removeBest())).isEqualTo(highest);
      }
    }
  }

  @Property(seed = "4")
  void mates_anyLabels_groupsOnlyEqualOnesWithinTheWeight(@ForAll long seed) {
    Random random = new Random(seed);
    Graph graph = Graphs.random(random, 100, true, 10);
    byte[] labels = randomBisection(graph, random).sides;

    int[] mates = mates(graph, labels, 2 + random.nextInt(5), 12);

    assertThat(mates).containsExactlyInAnyOrder(Vertices.all(mates.length));
    assertThat(IntStream.range(0, mates.length)).allMatch(v -> labels[mates[v]] == labels[v]);
    assertThat(new Contraction(graph, mates, Workers.of(1)).coarse().heaviestVertex)
        .isLessThanOrEqualTo(12);
  }

  @Test
  void pairwiseRefinement_scrambledCliques_sortsThemOut() {
    Graph graph = Graphs.cliques(4, 10).build();
    int[] scrambled =
        IntStream.range(0, 40).map(vertex -> vertex / 20 * 2 + vertex % 4 / 2).toArray();

    int[] parts =
        PairwiseRefinement.parts(graph, new Partition(graph, scrambled, 4), 10, 1, Workers.of(2));

    assertThat(Graphs.cut(graph, parts)).isZero();
  }

  private static int[] mates(Graph graph, byte[] labels, int groupSize, int maxWeight) {
    return HeavyEdgeMatching.mates(graph, labels, groupSize, maxWeight, new SplittableRandom(1));
  }

  private static int[] gains(Bisection bisection) {
    return IntStream.range(0, bisection.sides.length).map(bisection::gain).toArray();
  }

  private static Bisection randomBisection(Graph graph, Random random) {
    byte[] sides = new byte[graph.vertexCount()];
    for (int vertex = 0; vertex < sides.length; vertex++) {
      sides[vertex] = (byte) random.nextInt(2);
    }
    return new Bisection(graph, sides);
  }

  private static long recount(Bisection bisection) {
    byte[] sides = bisection.sides;
    return Graphs.cut(
        bisection.graph, IntStream.range(0, sides.length).map(v -> sides[v]).toArray());
  }
}
