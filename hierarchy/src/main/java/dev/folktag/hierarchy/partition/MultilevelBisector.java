package dev.folktag.hierarchy.partition;

import dev.folktag.core.support.Workers;
import java.util.SplittableRandom;

/** Bisects one graph: coarsens it, cuts the coarsest, and refines the cut on the way back up. */
final class MultilevelBisector {
  private static final int COARSEST_VERTICES = 24;
  private static final int GROWING_TRIES = 3;
  private static final int COARSENING_TRIES = 4;
  private static final int SHRINKAGE_BEFORE_TRIES = 30;

  private final Graph finest;
  private final Balance balance;
  private final SplittableRandom random;
  private final BoundaryRefinement refinement;

  private MultilevelBisector(Graph finest, Balance balance, long seed) {
    this.finest = finest;
    this.balance = balance;
    random = new SplittableRandom(seed);
    refinement = new BoundaryRefinement(finest.vertexCount());
  }

  /** Returns each vertex's side, 0 or 1. */
  static byte[] sides(Graph graph, Balance balance, long seed) {
    return new MultilevelBisector(graph, balance, seed).bisect(graph, true).sides;
  }

  // The coarse levels settle roughly where the cut lies, and cost little, so they are tried several
  // times over from the first level that is small enough.
  private Bisection bisect(Graph graph, boolean mayRetry) {
    Workers.checkInterrupted();
    int count = graph.vertexCount();
    boolean coarsest = count <= COARSEST_VERTICES;
    boolean retry = mayRetry && count <= finest.vertexCount() / SHRINKAGE_BEFORE_TRIES;
    int tries = coarsest ? GROWING_TRIES : retry ? COARSENING_TRIES : 1;
    // Exact balance among lumpy coarse vertices would cost cut, and finer levels can restore it.
    Balance bounds = graph == finest ? balance : balance.allowing(graph.heaviestVertex);
    Bisection best = attempt(graph, bounds, mayRetry && !retry);
    for (int i = 1; i < tries && best.cut() > 0; i++) {
      Bisection other = attempt(graph, bounds, false);
      best = other.isBetterThan(best, bounds) ? other : best;
    }
    return best;
  }

  private Bisection attempt(Graph graph, Balance bounds, boolean mayRetry) {
    Bisection bisection = start(graph, mayRetry);
    refinement.refine(bisection, bounds);
    return bisection;
  }

  private Bisection start(Graph graph, boolean mayRetry) {
    int count = graph.vertexCount();
    if (count > COARSEST_VERTICES) {
      long maxPairWeight = 2 * graph.totalWeight / COARSEST_VERTICES;
      Contraction contraction =
          new Contraction(graph, HeavyEdgeMatching.mates(graph, maxPairWeight, random));
      if (contraction.coarse().vertexCount() < count - count / 20) {
        Bisection coarse = bisect(contraction.coarse(), mayRetry);
        return new Bisection(graph, contraction.project(coarse.sides));
      }
    }
    return GreedyGrowing.grow(graph, balance, random);
  }
}
