package dev.folktag.hierarchy.partition;

/** The part of each vertex of a graph, and how good that division is. Immutable. */
public final class Partition {
  private final int[] parts;
  private final int[][] members;
  private final long cut;
  private final double imbalance;

  Partition(Graph graph, int[] parts, int partCount) {
    this.parts = parts;
    int[] sizes = new int[partCount];
    long[] weights = new long[partCount];
    long heaviest = 0;
    long twiceCut = 0;
    for (int vertex = 0; vertex < parts.length; vertex++) {
      sizes[parts[vertex]]++;
      weights[parts[vertex]] += graph.vertexWeights[vertex];
      heaviest = Math.max(heaviest, weights[parts[vertex]]);
      twiceCut += weightToOtherParts(graph, parts, vertex);
    }
    cut = twiceCut / 2;
    imbalance = heaviest == 0 ? 1 : (double) heaviest * partCount / graph.totalWeight;
    members = new int[partCount][];
    for (int part = 0; part < partCount; part++) {
      members[part] = new int[sizes[part]];
    }
    for (int vertex = parts.length - 1; vertex >= 0; vertex--) {
      members[parts[vertex]][--sizes[parts[vertex]]] = vertex;
    }
  }

  private static long weightToOtherParts(Graph graph, int[] parts, int vertex) {
    long weight = 0;
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      weight += parts[graph.neighbours[edge]] == parts[vertex] ? 0 : graph.edgeWeights[edge];
    }
    return weight;
  }

  /** Returns the number of parts. */
  public int partCount() {
    return members.length;
  }

  /** Returns a vertex's part, numbered from 0. */
  public int part(int vertex) {
    return parts[vertex];
  }

  /** Returns a copy of every vertex's part. */
  public int[] parts() {
    return parts.clone();
  }

  /** Returns a copy of a part's vertices, in ascending order. */
  public int[] vertices(int part) {
    return members[part].clone();
  }

  /** Returns the total weight of the edges between different parts. */
  public long cut() {
    return cut;
  }

  /** Returns the heaviest part's weight over the average: 1 is perfect, 1.03 is 3% over. */
  public double imbalance() {
    return imbalance;
  }
}
