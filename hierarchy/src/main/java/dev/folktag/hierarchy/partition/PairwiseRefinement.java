package dev.folktag.hierarchy.partition;

import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The last phase at high effort: bisects each two adjacent parts afresh, and combines the result
 * with their present border. This mends early cuts, which were made blind to the later ones.
 */
final class PairwiseRefinement {
  private static final int SWEEPS = 4;

  /** Bounds the work on dense graphs, where every part touches every other. */
  private static final int MAX_PAIRS_PER_PART = 6;

  private record Pair(int one, int other, long border) {}

  private final Graph graph;
  private final long maxPartWeight;
  private final int[][] members;

  private PairwiseRefinement(Graph graph, Partition start, long maxPartWeight) {
    this.graph = graph;
    this.maxPartWeight = maxPartWeight;
    members = new int[start.partCount()][];
    Arrays.setAll(members, start::vertices);
  }

  /** Returns each vertex's part after refinement. */
  static int[] parts(Graph graph, Partition start, long maxPartWeight, long seed, Workers workers) {
    PairwiseRefinement refinement = new PairwiseRefinement(graph, start, maxPartWeight);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      long sweepSeed = Seeds.derive(seed, sweep);
      for (List<Pair> batch : disjointBatches(refinement.adjacentPairs())) {
        workers.forEach(batch.size(), i -> refinement.refine(batch.get(i), sweepSeed));
      }
    }
    return refinement.parts();
  }

  private int[] parts() {
    int[] parts = new int[graph.vertexCount()];
    for (int part = 0; part < members.length; part++) {
      for (int vertex : members[part]) {
        parts[vertex] = part;
      }
    }
    return parts;
  }

  /** Returns the pairs of parts with the heaviest borders, heaviest first. */
  private List<Pair> adjacentPairs() {
    int[] parts = parts();
    Graph.Builder builder = Graph.builder(members.length);
    for (int vertex = 0; vertex < parts.length; vertex++) {
      for (int edge = graph.offsets[vertex]; edge < graph.offsets[vertex + 1]; edge++) {
        if (parts[vertex] < parts[graph.neighbours[edge]]) {
          builder.edge(parts[vertex], parts[graph.neighbours[edge]], graph.edgeWeights[edge]);
        }
      }
    }
    Graph borders = builder.build();
    List<Pair> pairs = new ArrayList<>();
    for (int part = 0; part < members.length; part++) {
      for (int edge = borders.offsets[part]; edge < borders.offsets[part + 1]; edge++) {
        if (part < borders.neighbours[edge]) {
          pairs.add(new Pair(part, borders.neighbours[edge], borders.edgeWeights[edge]));
        }
      }
    }
    pairs.sort(Comparator.comparingLong(Pair::border).reversed());
    return pairs.subList(0, Math.min(pairs.size(), MAX_PAIRS_PER_PART * members.length));
  }

  /** Deals pairs into batches in which no part occurs twice, so that a batch can run at once. */
  private static List<List<Pair>> disjointBatches(List<Pair> pairs) {
    List<List<Pair>> batches = new ArrayList<>();
    for (List<Pair> waiting = pairs; !waiting.isEmpty(); ) {
      BitSet busy = new BitSet();
      List<Pair> batch = new ArrayList<>();
      List<Pair> later = new ArrayList<>();
      for (Pair pair : waiting) {
        if (busy.get(pair.one) || busy.get(pair.other)) {
          later.add(pair);
        } else {
          busy.set(pair.one);
          busy.set(pair.other);
          batch.add(pair);
        }
      }
      batches.add(batch);
      waiting = later;
    }
    return batches;
  }

  private void refine(Pair pair, long sweepSeed) {
    int[] vertices =
        IntStream.concat(IntStream.of(members[pair.one]), IntStream.of(members[pair.other]))
            .toArray();
    // A map, since an array as long as the graph for every pair would be quadratic.
    Int2IntMap places = new Int2IntOpenHashMap(vertices, Vertices.all(vertices.length));
    places.defaultReturnValue(-1);
    Graph both = graph.induce(vertices, places);
    byte[] sides = new byte[vertices.length];
    Arrays.fill(sides, members[pair.one].length, sides.length, (byte) 1);
    Balance balance = Balance.of(both.totalWeight, 1, 1, maxPartWeight);
    long seed = Seeds.derive(Seeds.derive(sweepSeed, pair.one), pair.other);
    Bisection fresh = MultilevelBisector.bisect(both, balance, seed, Workers.of(1));
    Bisection best = MultilevelBisector.combine(new Bisection(both, sides), fresh, balance, seed);
    int[] first = Vertices.select(vertices, Vertices.onSide(best.sides, 0));
    int[] second = Vertices.select(vertices, Vertices.onSide(best.sides, 1));
    if (first.length > 0 && second.length > 0) {
      members[pair.one] = first;
      members[pair.other] = second;
    }
  }
}
