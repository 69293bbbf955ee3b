package dev.folktag.hierarchy.partition;

import java.util.SplittableRandom;

/** The first bisection: side 1 grows from a random vertex, by whichever neighbour costs least. */
final class GreedyGrowing {
  private GreedyGrowing() {}

  static Bisection grow(Graph graph, Balance balance, SplittableRandom random) {
    int count = graph.vertexCount();
    Bisection bisection = new Bisection(graph);
    GainQueue frontier = new GainQueue(count);
    int start = random.nextInt(count);
    while (bisection.firstSideWeight() > balance.ideal()) {
      while (bisection.sides[start] != 0) {
        start = (start + 1) % count;
      }
      // The frontier is empty at first, and whenever a component has been taken whole.
      int vertex = frontier.isEmpty() ? start : frontier.removeBest();
      bisection.move(vertex);
      for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
        int neighbour = graph.neighbours[edge];
        if (bisection.sides[neighbour] == 0) {
          frontier.put(neighbour, bisection.gain(neighbour));
        }
      }
    }
    return bisection;
  }
}
