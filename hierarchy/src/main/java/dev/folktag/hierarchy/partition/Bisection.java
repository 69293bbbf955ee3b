package dev.folktag.hierarchy.partition;

/** A graph's vertices on sides 0 and 1, with the cut and each move's gain kept up to date. */
final class Bisection {
  final Graph graph;
  final byte[] sides;

  /** By how much the cut would fall if each vertex changed sides. */
  final int[] gains;

  private final int[] degrees;
  private long firstSideWeight;
  private long cut;

  Bisection(Graph graph, byte[] sides) {
    this.graph = graph;
    this.sides = sides;
    gains = new int[sides.length];
    degrees = new int[sides.length];
    for (int vertex = 0; vertex < sides.length; vertex++) {
      count(vertex);
    }
  }

  private void count(int vertex) {
    int side = sides[vertex];
    int degree = 0;
    int external = 0;
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      degree += graph.edgeWeights[edge];
      external += graph.edgeWeights[edge] * (sides[graph.neighbours[edge]] ^ side);
    }
    degrees[vertex] = degree;
    gains[vertex] = external - (degree - external);
    if (side == 0) {
      firstSideWeight += graph.vertexWeights[vertex];
      cut += external;
    }
  }

  long cut() {
    return cut;
  }

  long firstSideWeight() {
    return firstSideWeight;
  }

  /** Tells whether a vertex has an edge to the other side, or none to hold it on its own. */
  boolean isOnBoundary(int vertex) {
    return gains[vertex] > -degrees[vertex] || degrees[vertex] == 0;
  }

  /** Moves a vertex to the other side. */
  void move(int vertex) {
    int from = sides[vertex];
    sides[vertex] = (byte) (from ^ 1);
    firstSideWeight += from == 0 ? -graph.vertexWeights[vertex] : graph.vertexWeights[vertex];
    cut -= gains[vertex];
    gains[vertex] = -gains[vertex];
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      int neighbour = graph.neighbours[edge];
      // Plus twice the weight for a neighbour left behind, minus for one joined, without a branch.
      gains[neighbour] += graph.edgeWeights[edge] * (2 - 4 * (sides[neighbour] ^ from));
    }
  }

  /** Tells whether this is nearer to balance than another, or as near and with a smaller cut. */
  boolean isBetterThan(Bisection other, Balance balance) {
    long difference = balance.excess(firstSideWeight) - balance.excess(other.firstSideWeight);
    return difference < 0 || (difference == 0 && cut < other.cut);
  }
}
