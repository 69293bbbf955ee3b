package dev.folktag.hierarchy;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.partition.Graph;
import dev.folktag.hierarchy.partition.Partition;
import dev.folktag.hierarchy.partition.Partitioner;
import java.util.Objects;

/** Cuts the co-occurrence graph into clusters of equal size: Wirantono (2009), section 3.4. */
record ClusteredMethod(Similarity similarity, int minCount, int clusterCount)
    implements HierarchyMethod {
  private static final int THESIS_MIN_COUNT = 30;
  private static final double THESIS_CLUSTERS_PER_TAG = 75.0 / 567;

  ClusteredMethod {
    Objects.requireNonNull(similarity, "similarity");
    if (minCount < 1) {
      throw new IllegalArgumentException("minCount must be at least 1, not " + minCount);
    }
    if (clusterCount < 1) {
      throw new IllegalArgumentException("clusterCount must be at least 1, not " + clusterCount);
    }
  }

  /** Returns the thesis's settings. One cluster would decide nothing, so there are at least two. */
  static ClusteredMethod wirantono(int tagCount) {
    int clusters = (int) Math.round(THESIS_CLUSTERS_PER_TAG * tagCount);
    return new ClusteredMethod(Similarity.DICE, THESIS_MIN_COUNT, Math.max(2, clusters));
  }

  @Override
  public Hierarchy build(TaggedRows data, long seed, Workers workers) {
    if (data.tags().isEmpty()) {
      return Hierarchy.builder().build();
    }
    Graph graph = Cooccurrence.of(data.labels()).graph(similarity, minCount, workers);
    Partition partition =
        Partitioner.create()
            .withSeed(seed)
            .withWorkers(workers)
            .partition(graph, Math.min(clusterCount, graph.vertexCount()));
    return Clusters.tree(data, partition::part);
  }

  @Override
  public String toString() {
    return "clustered " + similarity + " " + minCount + " " + clusterCount;
  }
}
