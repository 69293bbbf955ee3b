package dev.folktag.hierarchy.partition;

import java.util.Arrays;

/** Scales down weights whose sums would overflow the ints in which the phases count. */
final class WeightScale {
  private static final long MAX_TOTAL = 1 << 29;

  private WeightScale() {}

  /** Returns what to divide weights by, given their total: 1 for all but huge ones. */
  static long divisor(long total) {
    return total <= MAX_TOTAL ? 1 : total / MAX_TOTAL + 1;
  }

  /** Returns a graph whose vertex weights, and whose edge weights, add up to an int. */
  static Graph fit(Graph graph) {
    int entries = 2 * graph.edgeCount();
    long twiceEdgeTotal = 0;
    for (int edge = 0; edge < entries; edge++) {
      twiceEdgeTotal += graph.edgeWeights[edge];
    }
    return new Graph(
        divide(graph.vertexWeights, divisor(graph.totalWeight)),
        graph.offsets,
        graph.neighbours,
        divide(graph.edgeWeights, divisor(twiceEdgeTotal / 2)));
  }

  // Rounds up, so that no edge vanishes.
  private static int[] divide(int[] weights, long divisor) {
    return divisor == 1
        ? weights
        : Arrays.stream(weights).map(weight -> (int) ((weight + divisor - 1) / divisor)).toArray();
  }
}
