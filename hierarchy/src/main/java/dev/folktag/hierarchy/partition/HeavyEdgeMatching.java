package dev.folktag.hierarchy.partition;

import java.util.Arrays;
import java.util.SplittableRandom;

/** The coarsening phase: groups vertices along heavy edges, which a good cut seldom crosses. */
final class HeavyEdgeMatching {
  /** Labels run from 0 up to this. */
  private static final int LABELS = 4;

  private static final int NONE = -1;

  /** An edge this many times lighter than its vertex's heaviest is better cut than hidden. */
  private static final int TOO_LIGHT = 4;

  private final Graph graph;
  private final byte[] labels;
  private final long maxGroupWeight;
  private final int[] mates;

  /** 0 once matched. Until then more for lighter vertices, which keeps coarse ones compact. */
  private final float[] appeal;

  private HeavyEdgeMatching(Graph graph, byte[] labels, long maxGroupWeight) {
    this.graph = graph;
    this.labels = labels;
    this.maxGroupWeight = maxGroupWeight;
    mates = Vertices.all(graph.vertexCount());
    appeal = new float[mates.length];
    for (int vertex = 0; vertex < mates.length; vertex++) {
      appeal[vertex] = 1f / Math.max(graph.vertexWeights[vertex], 1);
    }
  }

  /**
   * Returns the next vertex in each one's group. A group closes in a ring, so a single vertex is
   * its own mate. Only vertices with the same label are grouped.
   */
  static int[] mates(
      Graph graph, byte[] labels, int groupSize, long maxGroupWeight, SplittableRandom random) {
    HeavyEdgeMatching matching = new HeavyEdgeMatching(graph, labels, maxGroupWeight);
    int singles = 0;
    for (int vertex : Vertices.shuffled(graph.vertexCount(), random)) {
      if (matching.appeal[vertex] > 0) {
        matching.gather(vertex, groupSize);
        if (groupSize > 2 && matching.mates[vertex] == vertex) {
          matching.joinHub(vertex, 2 * groupSize);
        }
        singles += matching.mates[vertex] == vertex ? 1 : 0;
      }
    }
    if (singles > graph.vertexCount() / 3) {
      matching.pairSinglesByHub();
    }
    return matching.mates;
  }

  private void gather(int vertex, int groupSize) {
    appeal[vertex] = 0;
    long room = maxGroupWeight - graph.vertexWeights[vertex];
    for (int size = 1; size < groupSize; size++) {
      int mate = bestFreeNeighbour(vertex, room);
      if (mate == NONE) {
        return;
      }
      join(mate, vertex);
      room -= graph.vertexWeights[mate];
    }
  }

  private int bestFreeNeighbour(int vertex, long room) {
    int best = NONE;
    float bestRating = 0;
    long bestStrength = 0;
    int heaviest = 0;
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      int neighbour = graph.neighbours[edge];
      int strength = graph.edgeWeights[edge];
      float rating = appeal[neighbour] * strength * strength;
      heaviest = Math.max(heaviest, strength);
      if (rating > bestRating
          && graph.vertexWeights[neighbour] <= room
          && labels[neighbour] == labels[vertex]) {
        best = neighbour;
        bestRating = rating;
        bestStrength = strength;
      }
    }
    return bestStrength * TOO_LIGHT > heaviest ? best : NONE;
  }

  /** Adds a vertex that large groups have stranded to the nearest of them, if that has room. */
  private void joinHub(int vertex, int maxSize) {
    int hub = hub(vertex);
    if (hub == mates.length || labels[hub] != labels[vertex]) {
      return;
    }
    long weight = (long) graph.vertexWeights[vertex] + graph.vertexWeights[hub];
    int size = 2;
    for (int member = mates[hub]; member != hub; member = mates[member]) {
      weight += graph.vertexWeights[member];
      size++;
    }
    if (size <= maxSize && weight <= maxGroupWeight) {
      join(vertex, hub);
    }
  }

  // The points of a star and isolated vertices have no free neighbours, and would never shrink.
  private void pairSinglesByHub() {
    int[] waiting = new int[LABELS * (mates.length + 1)];
    Arrays.fill(waiting, NONE);
    for (int vertex = 0; vertex < mates.length; vertex++) {
      if (mates[vertex] == vertex && graph.vertexWeights[vertex] <= maxGroupWeight / 2) {
        int place = LABELS * hub(vertex) + labels[vertex];
        if (waiting[place] == NONE) {
          waiting[place] = vertex;
        } else {
          join(vertex, waiting[place]);
          waiting[place] = NONE;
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

  /** Puts a single vertex in another's ring. */
  private void join(int single, int member) {
    mates[single] = mates[member];
    mates[member] = single;
    appeal[single] = 0;
    appeal[member] = 0;
  }
}
