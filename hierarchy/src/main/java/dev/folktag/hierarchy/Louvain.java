package dev.folktag.hierarchy;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import java.util.Arrays;

/**
 * Finds communities by the Louvain method (Blondel et al. 2008), which greedily raises modularity:
 *
 * <pre>Q = Σ over communities c of inside(c) / W − (degree(c) / W)²</pre>
 *
 * <p>W is the sum of the symmetric weight matrix, inside(c) the sum within c, and degree(c) the sum
 * of c's rows. Vertices move between communities while Q rises; then each community becomes one
 * vertex, and so on. Vertices are visited in order, so nothing is random.
 */
final class Louvain {
  /** Keeps the time linear. Late sweeps move few vertices, and the next level goes on from them. */
  private static final int MAX_SWEEPS = 32;

  /** The gain that a move needs, relative to the vertex's degree, so rounding cannot cause one. */
  private static final double MIN_GAIN = 1e-9;

  private final SparseMatrix graph;
  private final int[] communities;
  private final double[] degrees;
  private final double[] communityDegrees;
  private final double totalDegree;

  /** The weight from the vertex being moved to each community; all 0 between moves. */
  private final double[] links;

  private Louvain(SparseMatrix graph) {
    this.graph = graph;
    communities = new int[graph.rowCount()];
    degrees = new double[communities.length];
    for (int vertex = 0; vertex < communities.length; vertex++) {
      communities[vertex] = vertex;
      for (int edge = graph.start(vertex); edge < graph.end(vertex); edge++) {
        degrees[vertex] += graph.values()[edge];
      }
    }
    communityDegrees = degrees.clone();
    totalDegree = Arrays.stream(degrees).sum();
    links = new double[communities.length];
  }

  /** Returns each vertex's community, numbered from 0, for a symmetric matrix of weights. */
  static int[] communities(SparseMatrix graph, Workers workers) {
    Louvain level = new Louvain(graph);
    level.settle();
    int count = level.renumber();
    if (count == graph.rowCount()) {
      return level.communities;
    }
    int[] merged = communities(level.contract(count, workers), workers);
    return Arrays.stream(level.communities).map(community -> merged[community]).toArray();
  }

  private void settle() {
    boolean moved = totalDegree > 0;
    for (int sweep = 0; moved && sweep < MAX_SWEEPS; sweep++) {
      Workers.checkInterrupted();
      moved = false;
      for (int vertex = 0; vertex < communities.length; vertex++) {
        moved |= move(vertex);
      }
    }
  }

  /** Puts a vertex in the best of its neighbours' communities, and returns whether that is new. */
  private boolean move(int vertex) {
    int[] neighbours = graph.columns();
    int start = graph.start(vertex);
    int end = graph.end(vertex);
    for (int edge = start; edge < end; edge++) {
      if (neighbours[edge] != vertex) {
        links[communities[neighbours[edge]]] += graph.values()[edge];
      }
    }
    int home = communities[vertex];
    communityDegrees[home] -= degrees[vertex];
    int best = home;
    for (int edge = start; edge < end; edge++) {
      int other = communities[neighbours[edge]];
      if (gain(vertex, other) - gain(vertex, best) > MIN_GAIN * degrees[vertex]) {
        best = other;
      }
    }
    for (int edge = start; edge < end; edge++) {
      links[communities[neighbours[edge]]] = 0;
    }
    communityDegrees[best] += degrees[vertex];
    communities[vertex] = best;
    return best != home;
  }

  /** Returns W / 2 times the rise in Q when a lone vertex joins a community. */
  private double gain(int vertex, int community) {
    return links[community] - degrees[vertex] * communityDegrees[community] / totalDegree;
  }

  /** Closes the gaps in the communities' numbers, and returns their count. */
  private int renumber() {
    int[] numbers = new int[communities.length]; // from 1, so that 0 is unused
    int count = 0;
    for (int vertex = 0; vertex < communities.length; vertex++) {
      if (numbers[communities[vertex]] == 0) {
        numbers[communities[vertex]] = ++count;
      }
      communities[vertex] = numbers[communities[vertex]] - 1;
    }
    return count;
  }

  /** Returns the graph of the communities, with the weight inside each on its diagonal. */
  private SparseMatrix contract(int count, Workers workers) {
    int[][] rows = Arrays.stream(communities).mapToObj(c -> new int[] {c}).toArray(int[][]::new);
    SparseMatrix members = SparseMatrix.indicator(count, rows).transpose();
    int[] targets = new int[graph.entryCount()];
    Arrays.setAll(targets, edge -> communities[graph.columns()[edge]]);
    SparseMatrix toCommunities = new SparseMatrix(count, graph.offsets(), targets, graph.values());
    return RowSums.matrix(
        count,
        count,
        Integer.MAX_VALUE,
        workers,
        (community, sums) -> {
          for (int entry = members.start(community); entry < members.end(community); entry++) {
            sums.addRow(toCommunities, members.columns()[entry], 1);
          }
        });
  }
}
