package dev.folktag.hierarchy.partition;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The coarsening phase: pairs vertices along heavy edges, which a good cut is unlikely to cross.
 */
final class HeavyEdgeMatching {
  private static final int NONE = -1;

  /** An edge this many times lighter than its vertex's heaviest is better cut than hidden. */
  private static final int TOO_LIGHT = 4;

  private final Graph graph;
  private final long maxPairWeight;
  private final int[] mates;

  /** 0 once matched. Until then more for lighter vertices, which keeps coarse ones compact. */
  private final float[] appeal;

  private HeavyEdgeMatching(Graph graph, long maxPairWeight) {
    this.graph = graph;
    this.maxPairWeight = maxPairWeight;
    mates = new int[graph.vertexCount()];
    appeal = new float[mates.length];
    for (int vertex = 0; vertex < mates.length; vertex++) {
      appeal[vertex] = 1f / Math.max(graph.vertexWeights[vertex], 1);
    }
  }

  /** Returns each vertex's mate, which is itself if it has none. */
  static int[] mates(Graph graph, long maxPairWeight, SplittableRandom random) {
    HeavyEdgeMatching matching = new HeavyEdgeMatching(graph, maxPairWeight);
    int singles = 0;
    for (int vertex : Vertices.shuffled(graph.vertexCount(), random)) {
      if (matching.appeal[vertex] > 0) {
        int mate = matching.bestFreeNeighbour(vertex);
        matching.pair(vertex, mate);
        singles += mate == vertex ? 1 : 0;
      }
    }
    if (singles > graph.vertexCount() / 3) {
      matching.pairSinglesByHub();
    }
    return matching.mates;
  }

  private int bestFreeNeighbour(int vertex) {
    long room = maxPairWeight - graph.vertexWeights[vertex];
    int best = vertex;
    float bestRating = 0;
    long bestStrength = 0;
    int heaviest = 0;
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      int neighbour = graph.neighbours[edge];
      int strength = graph.edgeWeights[edge];
      float rating = appeal[neighbour] * strength * strength;
      heaviest = Math.max(heaviest, strength);
      if (rating > bestRating && graph.vertexWeights[neighbour] <= room) {
        best = neighbour;
        bestRating = rating;
        bestStrength = strength;
      }
    }
    return bestStrength * TOO_LIGHT > heaviest ? best : vertex;
  }

  // The points of a star and isolated vertices have no free neighbours, and would never shrink.
  private void pairSinglesByHub() {
    int[] waiting = new int[mates.length + 1];
    Arrays.fill(waiting, NONE);
    for (int vertex = 0; vertex < mates.length; vertex++) {
      if (mates[vertex] == vertex && graph.vertexWeights[vertex] <= maxPairWeight / 2) {
        int hub = hub(vertex);
        if (waiting[hub] == NONE) {
          waiting[hub] = vertex;
        } else {
          pair(vertex, waiting[hub]);
          waiting[hub] = NONE;
        }
      }
    }
  }

  /** Returns the end of a vertex's heaviest edge, or the vertex count if it has no edge. */
  private int hub(int vertex) {
    int hub = mates.length;
    int heaviest = 0;
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      if (graph.edgeWeights[edge] > heaviest) {
        heaviest = graph.edgeWeights[edge];
        hub = graph.neighbours[edge];
      }
    }
    return hub;
  }

  private void pair(int one, int other) {
    mates[one] = other;
    mates[other] = one;
    appeal[one] = 0;
    appeal[other] = 0;
  }
}
