package dev.folktag.hierarchy.partition;

/** A graph's vertices on sides 0 and 1, with the cut and each move's gain kept up to date. */
final class Bisection {
  final Graph graph;
  final byte[] sides;

  /** The weight of each vertex's edges to the other side. */
  private final int[] external;

  /** The weight of all its edges, or 0 until asked for: most vertices never come near the cut. */
  private final int[] degrees;

  private long firstSideWeight;
  private long cut;

  /** Puts every vertex on side 0. */
  Bisection(Graph graph) {
    this.graph = graph;
    sides = new byte[graph.vertexCount()];
    external = new int[sides.length];
    degrees = new int[sides.length];
    firstSideWeight = graph.totalWeight;
  }

  Bisection(Graph graph, byte[] sides) {
    this.graph = graph;
    this.sides = sides;
    external = new int[sides.length];
    degrees = new int[sides.length];
    for (int vertex = 0; vertex < sides.length; vertex++) {
      count(vertex);
      if (sides[vertex] == 0) {
        firstSideWeight += graph.vertexWeights[vertex];
        cut += external[vertex];
      }
    }
  }

  /** Projects the bisection of a contraction, reading edges only along its boundary. */
  Bisection(Graph graph, Bisection coarse, int[] coarseVertices) {
    this.graph = graph;
    sides = new byte[coarseVertices.length];
    external = new int[sides.length];
    degrees = new int[sides.length];
    firstSideWeight = coarse.firstSideWeight;
    cut = coarse.cut;
    for (int vertex = 0; vertex < sides.length; vertex++) {
      sides[vertex] = coarse.sides[coarseVertices[vertex]];
    }
    for (int vertex = 0; vertex < sides.length; vertex++) {
      if (coarse.external[coarseVertices[vertex]] > 0) {
        count(vertex);
      }
    }
  }

  private void count(int vertex) {
    int side = sides[vertex];
    int degree = 0;
    int across = 0;
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      degree += graph.edgeWeights[edge];
      across += graph.edgeWeights[edge] * (sides[graph.neighbours[edge]] ^ side);
    }
    degrees[vertex] = degree;
    external[vertex] = across;
  }

  long cut() {
    return cut;
  }

  long firstSideWeight() {
    return firstSideWeight;
  }

  /** Returns by how much the cut would fall if a vertex changed sides. */
  int gain(int vertex) {
    if (degrees[vertex] == 0) {
      count(vertex);
    }
    return 2 * external[vertex] - degrees[vertex];
  }

  /** Tells whether a vertex has an edge to the other side, or none to hold it on its own. */
  boolean isOnBoundary(int vertex) {
    return external[vertex] > 0 || graph.offsets[vertex] == graph.offsets[vertex + 1];
  }

  /** Moves a vertex to the other side. */
  void move(int vertex) {
    cut -= gain(vertex);
    int from = sides[vertex];
    sides[vertex] = (byte) (from ^ 1);
    firstSideWeight += from == 0 ? -graph.vertexWeights[vertex] : graph.vertexWeights[vertex];
    external[vertex] = degrees[vertex] - external[vertex];
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      int neighbour = graph.neighbours[edge];
      // Plus the weight for a neighbour left behind, minus for one joined, without a branch.
      external[neighbour] += graph.edgeWeights[edge] * (1 - 2 * (sides[neighbour] ^ from));
    }
  }

  /** Returns this, unless the other is nearer to balance, or as near and with a smaller cut. */
  Bisection orBetter(Bisection other, Balance balance) {
    long difference = balance.excess(other.firstSideWeight) - balance.excess(firstSideWeight);
    return difference < 0 || (difference == 0 && other.cut < cut) ? other : this;
  }
}
