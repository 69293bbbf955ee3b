package dev.folktag.hierarchy.partition;

import dev.folktag.core.support.Seeds;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a graph into any number of parts, by bisecting it and then each side. */
final class RecursiveBisection {
  /** A subgraph, its vertices' numbers in the whole graph, and the parts that it is to become. */
  private record Piece(Graph graph, int[] vertices, int firstPart, int partCount, long seed) {}

  private final int[] parts;
  private final long maxPartWeight;

  private RecursiveBisection(int vertexCount, long maxPartWeight) {
    this.parts = new int[vertexCount];
    this.maxPartWeight = maxPartWeight;
  }

  /** Returns each vertex's part. The graph has at least as many vertices as parts. */
  static int[] parts(Graph graph, int partCount, long maxPartWeight, long seed, Workers workers) {
    RecursiveBisection run = new RecursiveBisection(graph.vertexCount(), maxPartWeight);
    List<Piece> level = new ArrayList<>();
    if (partCount > 1) {
      level.add(new Piece(graph, Vertices.all(graph.vertexCount()), 0, partCount, seed));
    }
    while (!level.isEmpty()) {
      List<Piece> pieces = level;
      level = new ArrayList<>();
      for (List<Piece> halves : workers.map(pieces.size(), i -> run.split(pieces.get(i)))) {
        level.addAll(halves);
      }
    }
    return run.parts;
  }

  /** Bisects a piece, and returns the halves that need cutting further. */
  private List<Piece> split(Piece piece) {
    Graph graph = piece.graph;
    int[] partCounts = {piece.partCount / 2, (piece.partCount + 1) / 2};
    Balance balance = Balance.of(graph.totalWeight, partCounts[0], partCounts[1], maxPartWeight);
    byte[] sides = MultilevelBisector.sides(graph, balance, piece.seed);
    for (int side = 0; side < 2; side++) {
      ensureVertices(graph, sides, side, partCounts[side]);
    }
    List<Piece> halves = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      int firstPart = piece.firstPart + side * partCounts[0];
      int[] members = members(sides, side);
      int[] vertices = new int[members.length];
      for (int i = 0; i < members.length; i++) {
        vertices[i] = piece.vertices[members[i]];
        parts[vertices[i]] = firstPart;
      }
      if (partCounts[side] > 1) {
        long seed = Seeds.derive(piece.seed, side);
        halves.add(new Piece(graph.subgraph(members), vertices, firstPart, partCounts[side], seed));
      }
    }
    return halves;
  }

  /** Gives a side the other's lightest vertices until it has one for each of its parts. */
  private static void ensureVertices(Graph graph, byte[] sides, int side, int needed) {
    int[] others = members(sides, side ^ 1);
    int missing = needed - (sides.length - others.length);
    if (missing > 0) {
      long[] byWeight = new long[others.length];
      for (int i = 0; i < others.length; i++) {
        byWeight[i] = ((long) graph.vertexWeights[others[i]] << Integer.SIZE) + others[i];
      }
      Arrays.sort(byWeight);
      for (int i = 0; i < missing; i++) {
        sides[(int) byWeight[i]] = (byte) side;
      }
    }
  }

  private static int[] members(byte[] sides, int side) {
    int[] members = new int[sides.length];
    int count = 0;
    for (int vertex = 0; vertex < sides.length; vertex++) {
      members[count] = vertex;
      count += sides[vertex] ^ side ^ 1;
    }
    return Arrays.copyOf(members, count);
  }
}
