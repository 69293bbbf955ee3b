package dev.folktag.hierarchy.partition;

import java.util.Arrays;
import java.util.Optional;

/** Checks that adjacency lists from a file name each edge once from each end, with one weight. */
final class SymmetryCheck {
  /** The vertex whose list is at fault, and why, in words that number vertices from 1. */
  record Flaw(int vertex, String cause) {}

  private SymmetryCheck() {}

  static Optional<Flaw> firstFlaw(Graph graph) {
    Graph reverse = reverse(graph);
    int[] edgeTo = new int[graph.vertexCount()];
    Arrays.fill(edgeTo, -1);
    for (int vertex = 0; vertex < edgeTo.length; vertex++) {
      int start = graph.offsets[vertex];
      for (int edge = start; edge < graph.offsets[vertex + 1]; edge++) {
        int neighbour = graph.neighbours[edge];
        if (edgeTo[neighbour] >= start) {
          return flaw(vertex, neighbour, " twice");
        }
        edgeTo[neighbour] = edge;
      }
      for (int edge = reverse.offsets[vertex]; edge < reverse.offsets[vertex + 1]; edge++) {
        int source = reverse.neighbours[edge];
        if (edgeTo[source] < start) {
          return flaw(source, vertex, ", which does not list it back");
        }
        int weight = graph.edgeWeights[edgeTo[source]];
        if (weight != reverse.edgeWeights[edge]) {
          return flaw(
              vertex,
              source,
              " with weight " + weight + ", but is listed back with " + reverse.edgeWeights[edge]);
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Flaw> flaw(int vertex, int neighbour, String how) {
    return Optional.of(
        new Flaw(vertex, "vertex " + (vertex + 1) + " lists " + (neighbour + 1) + how));
  }

  /** Returns, for each vertex, the vertices that list it. */
  private static Graph reverse(Graph graph) {
    int count = graph.vertexCount();
    int entries = graph.offsets[count];
    int[] offsets = new int[count + 1];
    for (int edge = 0; edge < entries; edge++) {
      offsets[graph.neighbours[edge]]++;
    }
    for (int vertex = 0; vertex < count; vertex++) {
      offsets[vertex + 1] += offsets[vertex];
    }
    int[] sources = new int[entries];
    int[] weights = new int[entries];
    for (int vertex = 0; vertex < count; vertex++) {
      for (int edge = graph.offsets[vertex]; edge < graph.offsets[vertex + 1]; edge++) {
        int place = --offsets[graph.neighbours[edge]];
        sources[place] = vertex;
        weights[place] = graph.edgeWeights[edge];
      }
    }
    return new Graph(graph.vertexWeights, offsets, sources, weights);
  }
}
