package dev.folktag.hierarchy.partition;

import java.util.Arrays;

/**
 * The refinement phase, after Fiduccia and Mattheyses. A pass moves boundary vertices one at a
 * time, best first and even at a loss, then goes back to the best state it saw. Balance ranks above
 * the cut, so the same passes repair an unbalanced start.
 */
final class BoundaryRefinement {
  private static final int MAX_PASSES = 6;

  // Patience is how many moves without improvement end a pass.
  private static final int MIN_PATIENCE = 8;
  private static final int MAX_PATIENCE = 300;
  private static final int VERTICES_PER_PATIENCE = 20;

  private static final int NONE = -1;

  private final GainQueue[] queues;
  private final int[] moves;
  private final boolean[] locked;

  /** Makes room for graphs of up to this many vertices. */
  BoundaryRefinement(int maxVertices) {
    queues = new GainQueue[] {new GainQueue(maxVertices), new GainQueue(maxVertices)};
    moves = new int[maxVertices];
    locked = new boolean[maxVertices];
  }

  void refine(Bisection bisection, Balance balance) {
    boolean improved = true;
    for (int pass = 0; pass < MAX_PASSES && improved; pass++) {
      improved = pass(bisection, balance);
    }
  }

  private boolean pass(Bisection bisection, Balance balance) {
    int count = bisection.sides.length;
    int patience = Math.min(MAX_PATIENCE, MIN_PATIENCE + count / VERTICES_PER_PATIENCE);
    enqueueBoundary(bisection);
    long bestExcess = balance.excess(bisection.firstSideWeight());
    long bestCut = bisection.cut();
    int kept = 0;
    int moved = 0;
    while (moved - kept < patience) {
      int side = sideToLeave(bisection, balance, bestExcess > 0);
      if (side == NONE) {
        break;
      }
      moves[moved] = queues[side].removeBest();
      moveAndLock(bisection, moves[moved++]);
      long excess = balance.excess(bisection.firstSideWeight());
      if (excess < bestExcess || (excess == bestExcess && bisection.cut() < bestCut)) {
        bestExcess = excess;
        bestCut = bisection.cut();
        kept = moved;
      }
    }
    while (moved > kept) {
      bisection.move(moves[--moved]);
    }
    return kept > 0;
  }

  private void enqueueBoundary(Bisection bisection) {
    Arrays.fill(locked, 0, bisection.sides.length, false);
    queues[0].clear();
    queues[1].clear();
    for (int vertex = 0; vertex < bisection.sides.length; vertex++) {
      if (bisection.isOnBoundary(vertex)) {
        enqueue(bisection, vertex);
      }
    }
  }

  /** Returns the side that is too heavy, or else the one with the best move. */
  private int sideToLeave(Bisection bisection, Balance balance, boolean neverBalanced) {
    long weight = bisection.firstSideWeight();
    int heavier = weight > balance.ideal() ? 0 : 1;
    GainQueue heavy = queues[heavier];
    GainQueue light = queues[heavier ^ 1];
    if (balance.excess(weight) == 0) {
      if (!light.isEmpty() && (heavy.isEmpty() || light.bestGain() > heavy.bestGain())) {
        return heavier ^ 1;
      }
    } else if (heavy.isEmpty() && neverBalanced) {
      // The side is made of whole components, and one of them has to be broken.
      for (int vertex = 0; vertex < bisection.sides.length; vertex++) {
        if (bisection.sides[vertex] == heavier) {
          enqueue(bisection, vertex);
        }
      }
    }
    return heavy.isEmpty() ? NONE : heavier;
  }

  private void moveAndLock(Bisection bisection, int vertex) {
    Graph graph = bisection.graph;
    locked[vertex] = true;
    bisection.move(vertex);
    for (int edge = graph.offsets[vertex], end = graph.offsets[vertex + 1]; edge < end; edge++) {
      enqueue(bisection, graph.neighbours[edge]);
    }
  }

  private void enqueue(Bisection bisection, int vertex) {
    if (!locked[vertex]) {
      queues[bisection.sides[vertex]].put(vertex, bisection.gain(vertex));
    }
  }
}
