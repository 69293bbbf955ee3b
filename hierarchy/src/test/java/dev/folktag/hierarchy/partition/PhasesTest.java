package dev.folktag.hierarchy.partition;

import static org.assertj.core.api.Assertions.assertThat;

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
    Contraction contraction =
        new Contraction(graph, HeavyEdgeMatching.mates(graph, 15, new SplittableRandom(seed)));
    Bisection coarse = randomBisection(contraction.coarse(), random);

    Bisection fine = new Bisection(graph, contraction.project(coarse.sides));

    assertThat(recount(fine)).isEqualTo(recount(coarse));
    assertThat(fine.firstSideWeight()).isEqualTo(coarse.firstSideWeight());
  }

  @Test
  void mates_star_pairsItsPoints() {
    Graph.Builder star = Graph.builder(100);
    IntStream.range(1, 100).forEach(point -> star.edge(0, point));

    int[] mates = HeavyEdgeMatching.mates(star.build(), 2, new SplittableRandom(1));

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
    assertThat(bisection.gains).isEqualTo(new Bisection(graph, bisection.sides).gains);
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
