package dev.folktag.hierarchy.partition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Graphs for tests, and plain recounts to check the partitioner's against. */
final class Graphs {
  private Graphs() {}

  /** Returns anything from isolated vertices, through scattered components, to a tangle. */
  static Graph random(Random random, int maxVertices, boolean vertexWeights, int maxWeight) {
    int count = 1 + random.nextInt(maxVertices);
    Graph.Builder graph = Graph.builder(count);
    double degree = 8 * Math.pow(random.nextDouble(), 2);
    for (int vertex = 0; vertex < count; vertex++) {
      if (vertexWeights) {
        graph.vertexWeight(vertex, random.nextInt(maxWeight) >> random.nextInt(8));
      }
      for (int other = 0; other < vertex; other++) {
        if (random.nextDouble() < degree / count) {
          graph.edge(vertex, other, 1 + random.nextInt(maxWeight));
        }
      }
    }
    return graph.build();
  }

  /** Returns a square grid, numbered at random so that the numbers give nothing away. */
  static Graph grid(int side) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, side * side).boxed().toList());
    Collections.shuffle(numbers, new Random(1));
    Graph.Builder graph = Graph.builder(side * side);
    for (int cell = 0; cell < side * side; cell++) {
      if (cell % side > 0) {
        graph.edge(numbers.get(cell), numbers.get(cell - 1));
      }
      if (cell >= side) {
        graph.edge(numbers.get(cell), numbers.get(cell - side));
      }
    }
    return graph.build();
  }

  /** Returns a builder of separate cliques, where clique c has the vertices c modulo count. */
  static Graph.Builder cliques(int count, int size) {
    Graph.Builder graph = Graph.builder(count * size);
    for (int vertex = 0; vertex < count * size; vertex++) {
      for (int other = vertex % count; other < vertex; other += count) {
        graph.edge(vertex, other);
      }
    }
    return graph;
  }

  static int[][] matrix(Graph graph) {
    int[][] matrix = new int[graph.vertexCount()][graph.vertexCount()];
    for (int vertex = 0; vertex < matrix.length; vertex++) {
      int[] neighbours = graph.neighbours(vertex);
      int[] weights = graph.edgeWeights(vertex);
      for (int i = 0; i < neighbours.length; i++) {
        matrix[vertex][neighbours[i]] = weights[i];
      }
    }
    return matrix;
  }

  static int[] vertexWeights(Graph graph) {
    return IntStream.range(0, graph.vertexCount()).map(graph::vertexWeight).toArray();
  }

  static long cut(Graph graph, int[] parts) {
    int[][] matrix = matrix(graph);
    long cut = 0;
    for (int vertex = 0; vertex < parts.length; vertex++) {
      for (int other = 0; other < vertex; other++) {
        cut += parts[vertex] == parts[other] ? 0 : matrix[vertex][other];
      }
    }
    return cut;
  }
}
