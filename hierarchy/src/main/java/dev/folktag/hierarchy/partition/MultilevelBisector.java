package dev.folktag.hierarchy.partition;

import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.util.List;
import java.util.SplittableRandom;

/** Bisects one graph: coarsens it, cuts the coarsest, and refines the cut on the way back up. */
final class MultilevelBisector {
  private static final int COARSEST_VERTICES = 24;
  private static final int GROWING_TRIES = 2;
  private static final int COARSENING_TRIES = 4;
  private static final int SHRINKAGE_BEFORE_TRIES = 4;

  /** Above this many vertices, groups are larger than pairs, which saves the costliest levels. */
  private static final int MAX_VERTICES_FOR_PAIRS = 1500;

  private static final int LARGE_GROUP = 6;

  /** Tries on fewer vertices than this would slow small graphs down for little gain. */
  private static final int MIN_VERTICES_FOR_TRIES = 300;

  private final Graph finest;
  private final Balance balance;
  private final SplittableRandom random;
  private final Workers workers;
  private final BoundaryRefinement refinement;

  /** Prepares to bisect {@code top}, which is the finest graph or a contraction of it. */
  private MultilevelBisector(Graph finest, Graph top, Balance balance, long seed, Workers workers) {
    this.finest = finest;
    this.balance = balance;
    this.workers = workers;
    random = new SplittableRandom(seed);
    refinement = new BoundaryRefinement(top.vertexCount());
  }

  static Bisection bisect(Graph graph, Balance balance, long seed, Workers workers) {
    return new MultilevelBisector(graph, graph, balance, seed, workers).bisect(graph, true);
  }

  /**
   * Returns a bisection that starts from the better of two and may borrow from the other. No edge
   * that either cuts is contracted, so wherever they differ, a few coarse moves swap their cuts.
   */
  static Bisection combine(Bisection one, Bisection other, Balance balance, long seed) {
    Bisection better = one.orBetter(other, balance);
    Bisection worse = better == one ? other : one;
    Graph graph = one.graph;
    byte[] labels = new byte[graph.vertexCount()];
    for (int vertex = 0; vertex < labels.length; vertex++) {
      labels[vertex] = (byte) (2 * worse.sides[vertex] + better.sides[vertex]);
    }
    var bisector = new MultilevelBisector(graph, graph, balance, seed, Workers.of(1));
    return better.orBetter(bisector.revisit(graph, labels), balance);
  }

  private Bisection bisect(Graph graph, boolean mayRetry) {
    Workers.checkInterrupted();
    int count = graph.vertexCount();
    if (count <= COARSEST_VERTICES) {
      return grow(graph);
    }
    if (mayRetry
        && count >= MIN_VERTICES_FOR_TRIES
        && count <= finest.vertexCount() / SHRINKAGE_BEFORE_TRIES) {
      return bestOfTries(graph);
    }
    int groupSize = count > MAX_VERTICES_FOR_PAIRS ? LARGE_GROUP : 2;
    Contraction contraction = contract(graph, new byte[count], groupSize);
    return shrank(graph, contraction)
        ? refine(contraction.project(bisect(contraction.coarse(), mayRetry)))
        : grow(graph);
  }

  // The coarse levels settle roughly where the cut lies, and cost little, so they are tried several
  // times over from the first level that is small enough.
  private Bisection bestOfTries(Graph graph) {
    long seed = random.nextLong();
    List<Bisection> tries =
        workers.map(
            COARSENING_TRIES,
            i ->
                new MultilevelBisector(finest, graph, balance, Seeds.derive(seed, i), Workers.of(1))
                    .bisect(graph, false));
    Bisection best = tries.get(0);
    for (Bisection other : tries) {
      best = best.orBetter(other, bounds(graph));
    }
    return best;
  }

  private Bisection grow(Graph graph) {
    Bisection best = refine(GreedyGrowing.grow(graph, balance, random));
    for (int i = 1; i < GROWING_TRIES && best.cut() > 0; i++) {
      best = best.orBetter(refine(GreedyGrowing.grow(graph, balance, random)), bounds(graph));
    }
    return best;
  }

  /** Refines on every level the bisection that is in the labels' lowest bits: a V-cycle. */
  private Bisection revisit(Graph graph, byte[] labels) {
    Workers.checkInterrupted();
    if (graph.vertexCount() > COARSEST_VERTICES) {
      Contraction contraction = contract(graph, labels, 2);
      if (shrank(graph, contraction)) {
        Bisection coarse = revisit(contraction.coarse(), contraction.coarsen(labels));
        return refine(contraction.project(coarse));
      }
    }
    byte[] sides = new byte[labels.length];
    for (int vertex = 0; vertex < sides.length; vertex++) {
      sides[vertex] = (byte) (labels[vertex] & 1);
    }
    return refine(new Bisection(graph, sides));
  }

  private Contraction contract(Graph graph, byte[] labels, int groupSize) {
    long maxWeight = 2 * graph.totalWeight / COARSEST_VERTICES;
    int[] mates = HeavyEdgeMatching.mates(graph, labels, groupSize, maxWeight, random);
    return new Contraction(graph, mates, workers);
  }

  private static boolean shrank(Graph graph, Contraction contraction) {
    return contraction.coarse().vertexCount() < graph.vertexCount() - graph.vertexCount() / 20;
  }

  private Bisection refine(Bisection bisection) {
    refinement.refine(bisection, bounds(bisection.graph));
    return bisection;
  }

  // Exact balance among lumpy coarse vertices would cost cut, and finer levels can restore it.
  private Balance bounds(Graph graph) {
    return graph == finest ? balance : balance.allowing(graph.heaviestVertex);
  }
}
