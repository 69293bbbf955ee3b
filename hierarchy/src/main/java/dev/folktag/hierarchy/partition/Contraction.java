package dev.folktag.hierarchy.partition;

import java.util.Arrays;

/**
 * Fuses matched vertices into a coarser graph, adding up their weights and those of their edges.
 */
final class Contraction {
  private final Graph fine;
  private final int[] coarseVertices;
  private final int[] neighbours;
  private final int[] edgeWeights;
  private final int[] lastEdgeTo;
  private final Graph coarse;
  private int size;

  /** Contracts a graph, given each vertex's mate, which is itself if it has none. */
  Contraction(Graph fine, int[] mates) {
    this.fine = fine;
    coarseVertices = new int[mates.length];
    int[] firsts = new int[mates.length];
    int count = 0;
    for (int vertex = 0; vertex < mates.length; vertex++) {
      if (vertex <= mates[vertex]) {
        coarseVertices[vertex] = count;
        coarseVertices[mates[vertex]] = count;
        firsts[count++] = vertex;
      }
    }
    neighbours = new int[2 * fine.edgeCount()];
    edgeWeights = new int[neighbours.length];
    lastEdgeTo = new int[count];
    Arrays.fill(lastEdgeTo, -1);
    int[] weights = new int[count];
    int[] offsets = new int[count + 1];
    for (int vertex = 0; vertex < count; vertex++) {
      int first = firsts[vertex];
      weights[vertex] = absorb(first, offsets[vertex]);
      if (mates[first] != first) {
        weights[vertex] += absorb(mates[first], offsets[vertex]);
      }
      offsets[vertex + 1] = size;
    }
    coarse = new Graph(weights, offsets, neighbours, edgeWeights);
  }

  /** Returns the graph with at most one edge between any two vertices. */
  static Graph mergeRepeatedEdges(Graph graph) {
    return new Contraction(graph, Vertices.all(graph.vertexCount())).coarse;
  }

  Graph coarse() {
    return coarse;
  }

  /** Returns the side of each fine vertex, given that of each coarse one. */
  byte[] project(byte[] coarseSides) {
    byte[] sides = new byte[coarseVertices.length];
    for (int vertex = 0; vertex < sides.length; vertex++) {
      sides[vertex] = coarseSides[coarseVertices[vertex]];
    }
    return sides;
  }

  /** Adds a fine vertex's edges to the coarse row being written, and returns its weight. */
  private int absorb(int vertex, int rowStart) {
    int self = coarseVertices[vertex];
    int next = size;
    for (int edge = fine.offsets[vertex], end = fine.offsets[vertex + 1]; edge < end; edge++) {
      int neighbour = coarseVertices[fine.neighbours[edge]];
      int known = lastEdgeTo[neighbour];
      if (known >= rowStart) {
        edgeWeights[known] = Math.addExact(edgeWeights[known], fine.edgeWeights[edge]);
      } else if (neighbour != self) {
        lastEdgeTo[neighbour] = next;
        neighbours[next] = neighbour;
        edgeWeights[next++] = fine.edgeWeights[edge];
      }
    }
    size = next;
    return fine.vertexWeights[vertex];
  }
}
