package dev.folktag.hierarchy.partition;

import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a graph into any number of parts, by bisecting it and then each side. */
final class RecursiveBisection {
  /**
   * Some members of a parent graph, their numbers in the whole graph, and the parts that they are
   * to become.
   */
  private record Piece(
      Graph parent, int[] members, int[] vertices, int firstPart, int partCount, long seed) {
    Graph extract() {
      return members.length == parent.vertexCount() ? parent : parent.subgraph(members);
    }
  }

  private final int[] parts;
  private final long maxPartWeight;
  private final boolean highEffort;

  private RecursiveBisection(int vertexCount, long maxPartWeight, boolean highEffort) {
    this.parts = new int[vertexCount];
    this.maxPartWeight = maxPartWeight;
    this.highEffort = highEffort;
  }

  /** Returns each vertex's part. The graph has at least as many vertices as parts. */
  static int[] parts(
      Graph graph,
      int partCount,
      long maxPartWeight,
      boolean highEffort,
      long seed,
      Workers workers) {
    RecursiveBisection run = new RecursiveBisection(graph.vertexCount(), maxPartWeight, highEffort);
    List<Piece> level = new ArrayList<>();
    if (partCount > 1) {
      int[] all = Vertices.all(graph.vertexCount());
      level.add(new Piece(graph, all, all, 0, partCount, seed));
    }
    while (!level.isEmpty()) {
      List<Piece> pieces = level;
      Workers share = workers.withThreads(Math.max(1, workers.threads() / pieces.size()));
      level = new ArrayList<>();
      for (List<Piece> halves : workers.map(pieces.size(), i -> run.split(pieces.get(i), share))) {
        level.addAll(halves);
      }
    }
    return run.parts;
  }

  /** Bisects a piece, and returns the halves that need cutting further. */
  private List<Piece> split(Piece piece, Workers workers) {
    Graph graph = piece.extract();
    int[] partCounts = {piece.partCount / 2, (piece.partCount + 1) / 2};
    Balance balance = Balance.of(graph.totalWeight, partCounts[0], partCounts[1], maxPartWeight);
    byte[] sides =
        highEffort
            ? RepeatedBisection.bisect(graph, balance, piece.seed, workers).sides
            : MultilevelBisector.bisect(graph, balance, piece.seed, workers).sides;
    for (int side = 0; side < 2; side++) {
      ensureVertices(graph, sides, side, partCounts[side]);
    }
    List<Piece> halves = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      int firstPart = piece.firstPart + side * partCounts[0];
      int[] members = Vertices.onSide(sides, side);
      int[] vertices = Vertices.select(piece.vertices, members);
      if (partCounts[side] > 1) {
        long seed = Seeds.derive(piece.seed, side);
        halves.add(new Piece(graph, members, vertices, firstPart, partCounts[side], seed));
      } else {
        for (int vertex : vertices) {
          parts[vertex] = firstPart;
        }
      }
    }
    return halves;
  }

  /** Gives a side the other's lightest vertices until it has one for each of its parts. */
  private static void ensureVertices(Graph graph, byte[] sides, int side, int needed) {
    int[] others = Vertices.onSide(sides, side ^ 1);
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
}
