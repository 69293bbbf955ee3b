package dev.folktag.hierarchy.partition;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/**
 * An immutable undirected graph with whole-number weights on its vertices and edges. Vertices are
 * numbered from 0.
 */
public final class Graph {
  // Compressed rows, with each edge listed from both ends. The last two arrays may have spare room.
  final int[] vertexWeights;
  final int[] offsets;
  final int[] neighbours;
  final int[] edgeWeights;

  final long totalWeight;
  final int heaviestVertex;

  Graph(int[] vertexWeights, int[] offsets, int[] neighbours, int[] edgeWeights) {
    this.vertexWeights = vertexWeights;
    this.offsets = offsets;
    this.neighbours = neighbours;
    this.edgeWeights = edgeWeights;
    long total = 0;
    int heaviest = 0;
    for (int weight : vertexWeights) {
      total += weight;
      heaviest = Math.max(heaviest, weight);
    }
    totalWeight = total;
    heaviestVertex = heaviest;
  }

  /** Starts a graph of this many vertices, each of weight 1, and no edges. */
  public static Builder builder(int vertexCount) {
    return new Builder(vertexCount);
  }

  /** Returns the number of vertices. */
  public int vertexCount() {
    return vertexWeights.length;
  }

  /** Returns the number of edges, each counted once. */
  public int edgeCount() {
    return offsets[vertexCount()] / 2;
  }

  /** Returns a vertex's weight. */
  public int vertexWeight(int vertex) {
    return vertexWeights[vertex];
  }

  /** Returns a copy of a vertex's neighbours, in no set order. */
  public int[] neighbours(int vertex) {
    return Arrays.copyOfRange(neighbours, offsets[vertex], offsets[vertex + 1]);
  }

  /** Returns a copy of the weights of a vertex's edges, in the order of {@link #neighbours}. */
  public int[] edgeWeights(int vertex) {
    return Arrays.copyOfRange(edgeWeights, offsets[vertex], offsets[vertex + 1]);
  }

  /**
   * Returns these vertices, numbered in the order given, and the edges among them.
   *
   * @throws IllegalArgumentException if a vertex is given twice
   */
  public Graph subgraph(int... vertices) {
    int[] newNumbers = new int[vertexCount()];
    Arrays.fill(newNumbers, -1);
    for (int i = 0; i < vertices.length; i++) {
      if (newNumbers[vertices[i]] >= 0) {
        throw new IllegalArgumentException("the vertex " + vertices[i] + " is given twice");
      }
      newNumbers[vertices[i]] = i;
    }
    return induce(vertices, vertex -> newNumbers[vertex]);
  }

  /** Returns a subgraph, given each vertex's place in the list, or -1 if it is left out. */
  Graph induce(int[] vertices, IntUnaryOperator newNumbers) {
    int[] weights = new int[vertices.length];
    int room = 0;
    for (int i = 0; i < vertices.length; i++) {
      weights[i] = vertexWeights[vertices[i]];
      room += offsets[vertices[i] + 1] - offsets[vertices[i]];
    }
    Graph subgraph = new Graph(weights, new int[vertices.length + 1], new int[room], new int[room]);
    for (int i = 0; i < vertices.length; i++) {
      subgraph.offsets[i + 1] = copyEdges(vertices[i], newNumbers, subgraph, subgraph.offsets[i]);
    }
    return subgraph;
  }

  private int copyEdges(int vertex, IntUnaryOperator newNumbers, Graph target, int start) {
    int next = start;
    for (int edge = offsets[vertex], end = offsets[vertex + 1]; edge < end; edge++) {
      int neighbour = newNumbers.applyAsInt(neighbours[edge]);
      if (neighbour >= 0) {
        target.neighbours[next] = neighbour;
        target.edgeWeights[next++] = edgeWeights[edge];
      }
    }
    return next;
  }

  /** Collects a graph's weights and edges, in any order. */
  public static final class Builder {
    private final int[] vertexWeights;
    private final int[] degrees;
    private final IntArrayList edges = new IntArrayList(); // triples: one end, the other, weight

    private Builder(int vertexCount) {
      if (vertexCount < 0) {
        throw new IllegalArgumentException("vertexCount must be at least 0, not " + vertexCount);
      }
      vertexWeights = new int[vertexCount];
      degrees = new int[vertexCount];
      Arrays.fill(vertexWeights, 1);
    }

    /** Sets a vertex's weight, which may be 0. */
    public Builder vertexWeight(int vertex, int weight) {
      if (weight < 0) {
        throw new IllegalArgumentException("a vertex's weight must be at least 0, not " + weight);
      }
      vertexWeights[vertex] = weight;
      return this;
    }

    /** Adds an edge of weight 1. */
    public Builder edge(int from, int to) {
      return edge(from, to, 1);
    }

    /** Joins two different vertices. Joining them again, in either order, adds to the weight. */
    public Builder edge(int from, int to, int weight) {
      Objects.checkIndex(from, degrees.length);
      Objects.checkIndex(to, degrees.length);
      if (from == to) {
        throw new IllegalArgumentException("an edge must not join " + from + " to itself");
      }
      if (weight < 1) {
        throw new IllegalArgumentException("an edge's weight must be at least 1, not " + weight);
      }
      degrees[from]++;
      degrees[to]++;
      edges.add(from);
      edges.add(to);
      edges.add(weight);
      return this;
    }

    /**
     * Returns the graph.
     *
     * @throws ArithmeticException if the weights given for one edge add up to more than an int
     */
    public Graph build() {
      int[] offsets = new int[degrees.length + 1];
      for (int vertex = 0; vertex < degrees.length; vertex++) {
        offsets[vertex + 1] = offsets[vertex] + degrees[vertex];
      }
      int[] next = offsets.clone();
      int[] neighbours = new int[offsets[degrees.length]];
      int[] weights = new int[neighbours.length];
      int[] triples = edges.elements();
      for (int i = 0, end = edges.size(); i < end; i += 3) {
        int forward = next[triples[i]]++;
        int backward = next[triples[i + 1]]++;
        neighbours[forward] = triples[i + 1];
        neighbours[backward] = triples[i];
        weights[forward] = triples[i + 2];
        weights[backward] = triples[i + 2];
      }
      return Contraction.mergeRepeatedEdges(new Graph(vertexWeights, offsets, neighbours, weights));
    }
  }
}
