package dev.folktag.hierarchy.partition;

import dev.folktag.core.support.Workers;
import java.util.Arrays;
import java.util.List;

/** Fuses groups of vertices into a coarser graph, adding up their weights and their edges'. */
final class Contraction {
  /** Fewer edges than this are fused sooner than a thread starts. */
  private static final int MIN_EDGES_PER_THREAD = 16_000;

  private final Graph fine;
  private final int[] mates;
  private final int[] coarseVertices;
  private final int[] firstMembers;
  private final int[] weights;
  private final int[] offsets;
  private final Graph coarse;

  /** Contracts a graph, given the next vertex in each one's group, which closes in a ring. */
  Contraction(Graph fine, int[] mates, Workers workers) {
    this.fine = fine;
    this.mates = mates;
    coarseVertices = new int[mates.length];
    firstMembers = new int[mates.length];
    int count = numberGroups();
    weights = new int[count];
    offsets = new int[count + 1];
    int shares = Math.min(workers.threads(), fine.edgeCount() / MIN_EDGES_PER_THREAD);
    if (shares > 1) {
      coarse = join(workers.mapRanges(count, count / shares + 1, Rows::new));
    } else {
      Rows rows = new Rows(0, count);
      coarse = new Graph(weights, offsets, rows.neighbours, rows.edgeWeights);
    }
  }

  /** Returns the graph with at most one edge between any two vertices. */
  static Graph mergeRepeatedEdges(Graph graph) {
    return new Contraction(graph, Vertices.all(graph.vertexCount()), Workers.of(1)).coarse;
  }

  Graph coarse() {
    return coarse;
  }

  /** Returns the bisection of the fine graph that one of the coarse graph stands for. */
  Bisection project(Bisection bisection) {
    return new Bisection(fine, bisection, coarseVertices);
  }

  /** Returns each coarse vertex's label, given fine labels that agree within every group. */
  byte[] coarsen(byte[] labels) {
    byte[] coarseLabels = new byte[weights.length];
    for (int vertex = 0; vertex < coarseLabels.length; vertex++) {
      coarseLabels[vertex] = labels[firstMembers[vertex]];
    }
    return coarseLabels;
  }

  private int numberGroups() {
    Arrays.fill(coarseVertices, -1);
    int count = 0;
    for (int vertex = 0; vertex < mates.length; vertex++) {
      if (coarseVertices[vertex] < 0) {
        for (int member = vertex; coarseVertices[member] < 0; member = mates[member]) {
          coarseVertices[member] = count;
        }
        firstMembers[count++] = vertex;
      }
    }
    return count;
  }

  private Graph join(List<Rows> shares) {
    int[] neighbours = new int[shares.stream().mapToInt(rows -> rows.size).sum()];
    int[] edgeWeights = new int[neighbours.length];
    for (Rows rows : shares) {
      int start = offsets[rows.from];
      System.arraycopy(rows.neighbours, 0, neighbours, start, rows.size);
      System.arraycopy(rows.edgeWeights, 0, edgeWeights, start, rows.size);
      for (int vertex = rows.from; vertex < rows.to; vertex++) {
        offsets[vertex + 1] += start;
      }
    }
    return new Graph(weights, offsets, neighbours, edgeWeights);
  }

  /** The edges of a range of coarse vertices, whose offsets count from the start of the range. */
  private final class Rows {
    final int from;
    final int to;
    final int[] neighbours;
    final int[] edgeWeights;
    int size;
    private final int[] lastEdgeTo = new int[weights.length];

    Rows(int from, int to) {
      this.from = from;
      this.to = to;
      neighbours = new int[1 + (to - from == weights.length ? 2 * fine.edgeCount() : fineEdges())];
      edgeWeights = new int[neighbours.length];
      Arrays.fill(lastEdgeTo, -1);
      for (int vertex = from; vertex < to; vertex++) {
        fuse(vertex);
      }
    }

    private int fineEdges() {
      int edges = 0;
      for (int vertex = 0; vertex < coarseVertices.length; vertex++) {
        int inRange = ((coarseVertices[vertex] - to) & ~(coarseVertices[vertex] - from)) >> 31;
        edges += (fine.offsets[vertex + 1] - fine.offsets[vertex]) & inRange;
      }
      return edges;
    }

    private void fuse(int vertex) {
      // Edges within the group go to a spare slot at the end, which saves a test on every edge.
      int spare = neighbours.length - 1;
      int rowStart = size;
      lastEdgeTo[vertex] = spare;
      int member = firstMembers[vertex];
      do {
        weights[vertex] += fine.vertexWeights[member];
        absorb(member, rowStart);
        member = mates[member];
      } while (member != firstMembers[vertex]);
      lastEdgeTo[vertex] = -1;
      edgeWeights[spare] = 0;
      offsets[vertex + 1] = size;
    }

    // The hottest loop of all. Whether an edge is new is unpredictable, so it does not branch.
    private void absorb(int member, int rowStart) {
      Graph graph = fine;
      int[] coarseNumbers = coarseVertices;
      int next = size;
      for (int edge = graph.offsets[member], end = graph.offsets[member + 1]; edge < end; edge++) {
        int neighbour = coarseNumbers[graph.neighbours[edge]];
        int known = lastEdgeTo[neighbour];
        int isNew = (known - rowStart) >>> 31;
        int slot = known + ((next - known) & -isNew);
        lastEdgeTo[neighbour] = slot;
        neighbours[slot] = neighbour;
        edgeWeights[slot] = Math.addExact(edgeWeights[slot], graph.edgeWeights[edge]);
        next += isNew;
      }
      size = next;
    }
  }
}
