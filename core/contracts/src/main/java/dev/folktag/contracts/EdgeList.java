package dev.folktag.contracts;

import java.util.List;

/**
 * An undirected graph as plain data, from which any library's graph can be built.
 *
 * @param vertexWeights the positive weight of each vertex, numbered from 0
 * @param edges at most one for a pair of vertices
 */
public record EdgeList(List<Integer> vertexWeights, List<Edge> edges) {
  /**
   * An edge between two vertices.
   *
   * @param from the smaller vertex
   * @param to the larger vertex
   * @param weight at least 1
   */
  public record Edge(int from, int to, int weight) {}
}
