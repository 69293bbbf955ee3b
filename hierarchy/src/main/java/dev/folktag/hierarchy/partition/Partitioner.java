package dev.folktag.hierarchy.partition;

import dev.folktag.core.FolktagException;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;

/**
 * Cuts graphs into parts of nearly equal vertex weight, with little edge weight between them.
 *
 * <pre>{@code
 * Partition partition = Partitioner.create().withSeed(7).partition(graph, 8);
 * }</pre>
 *
 * <p>A partitioner is immutable. The same graph, settings and seed give the same partition on any
 * number of threads.
 */
public final class Partitioner {
  private final long seed;
  private final Workers workers;
  private final double maxImbalance;
  private final long maxPartWeight;
  private final boolean highEffort;

  private Partitioner(
      long seed, Workers workers, double maxImbalance, long maxPartWeight, boolean highEffort) {
    this.seed = seed;
    this.workers = workers;
    this.maxImbalance = maxImbalance;
    this.maxPartWeight = maxPartWeight;
    this.highEffort = highEffort;
  }

  /** Returns a partitioner with seed 0, every processor, and an imbalance of at most 1.001. */
  public static Partitioner create() {
    return new Partitioner(0, Workers.all(), 1.001, Long.MAX_VALUE, false);
  }

  /** Returns a partitioner whose random choices follow this seed. */
  public Partitioner withSeed(long seed) {
    return new Partitioner(seed, workers, maxImbalance, maxPartWeight, highEffort);
  }

  /** Returns a partitioner that uses at most this many threads. */
  public Partitioner withThreads(int threads) {
    return withWorkers(Workers.of(threads));
  }

  /** Returns this partitioner on the given threads. */
  public Partitioner withWorkers(Workers workers) {
    return new Partitioner(seed, workers, maxImbalance, maxPartWeight, highEffort);
  }

  /**
   * Returns a partitioner that lets a part weigh this many times the average: 1.03 is 3% over. The
   * average rounded up is always allowed. The bound holds when every vertex weighs 1; other weights
   * may not divide evenly, so see {@link Partition#imbalance}.
   */
  public Partitioner withMaxImbalance(double maxImbalance) {
    if (Double.isNaN(maxImbalance) || maxImbalance < 1) {
      throw new IllegalArgumentException("maxImbalance must be at least 1, not " + maxImbalance);
    }
    return new Partitioner(seed, workers, maxImbalance, maxPartWeight, highEffort);
  }

  /**
   * Returns a partitioner that also bounds a part's weight outright, on the same terms as {@link
   * #withMaxImbalance}. The tighter of the two bounds applies.
   */
  public Partitioner withMaxPartWeight(long maxPartWeight) {
    if (maxPartWeight < 1) {
      throw new IllegalArgumentException("maxPartWeight must be at least 1, not " + maxPartWeight);
    }
    return new Partitioner(seed, workers, maxImbalance, maxPartWeight, highEffort);
  }

  /**
   * Returns a partitioner that, if {@code highEffort} is set, takes tens of times as long to find a
   * cut that is usually a few percent smaller. The bounds on weight are the same.
   */
  public Partitioner withHighEffort(boolean highEffort) {
    return new Partitioner(seed, workers, maxImbalance, maxPartWeight, highEffort);
  }

  /**
   * Cuts a graph into this many parts, none of them empty.
   *
   * @throws IllegalArgumentException if {@code partCount} is below 1
   * @throws FolktagException if the graph has fewer vertices than parts, or weighs more than the
   *     parts may hold
   */
  public Partition partition(Graph graph, int partCount) {
    if (partCount < 1) {
      throw new IllegalArgumentException("partCount must be at least 1, not " + partCount);
    }
    if (partCount > graph.vertexCount()) {
      throw new FolktagException(
          "cannot cut " + graph.vertexCount() + " vertices into " + partCount + " non-empty parts");
    }
    long evenShare = (graph.totalWeight + partCount - 1) / partCount;
    if (evenShare > maxPartWeight) {
      throw new FolktagException(
          partCount
              + " parts of at most "
              + maxPartWeight
              + " cannot hold a weight of "
              + graph.totalWeight);
    }
    long tolerated = (long) (maxImbalance * graph.totalWeight / partCount);
    long limit = Math.min(maxPartWeight, Math.max(evenShare, tolerated));
    long scaledLimit = limit / WeightScale.divisor(graph.totalWeight);
    Graph scaled = WeightScale.fit(graph);
    int[] parts =
        RecursiveBisection.parts(scaled, partCount, scaledLimit, highEffort, seed, workers);
    if (highEffort) {
      Partition start = new Partition(scaled, parts, partCount);
      parts =
          PairwiseRefinement.parts(
              scaled, start, scaledLimit, Seeds.derive(seed, "pairs"), workers);
    }
    return new Partition(graph, parts, partCount);
  }
}
