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
    neighbours = new int[2 * fine.edgeCount() + 1];
    edgeWeights = new int[neighbours.length];
    lastEdgeTo = new int[count];
    Arrays.fill(lastEdgeTo, -1);
    int[] weights = new int[count];
    int[] offsets = new int[count + 1];
    for (int vertex = 0; vertex < count; vertex++) {
      weights[vertex] = fuse(firsts[vertex], mates[firsts[vertex]]);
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

  /** Writes the coarse row of a pair, or of a single vertex given twice, and returns its weight. */
  private int fuse(int vertex, int mate) {
    // The edge within the pair goes to a spare slot at the end, which saves a test on every edge.
    int spare = neighbours.length - 1;
    int rowStart = size;
    lastEdgeTo[coarseVertices[vertex]] = spare;
    int weight = absorb(vertex, rowStart) + (mate == vertex ? 0 : absorb(mate, rowStart));
    lastEdgeTo[coarseVertices[vertex]] = -1;
    edgeWeights[spare] = 0;
    return weight;
  }

  // The partitioner's hottest loop. Whether an edge is new is unpredictable, so it does not branch.
  private int absorb(int vertex, int rowStart) {
    int next = size;
    for (int edge = fine.offsets[vertex], end = fine.offsets[vertex + 1]; edge < end; edge++) {
      int neighbour = coarseVertices[fine.neighbours[edge]];
      int known = lastEdgeTo[neighbour];
      int isNew = (known - rowStart) >>> 31;
      int slot = known + ((next - known) & -isNew);
      lastEdgeTo[neighbour] = slot;
      neighbours[slot] = neighbour;
      edgeWeights[slot] = Math.addExact(edgeWeights[slot], fine.edgeWeights[edge]);
      next += isNew;
    }
    size = next;
    return fine.vertexWeights[vertex];
  }
}
