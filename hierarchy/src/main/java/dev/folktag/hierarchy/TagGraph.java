package dev.folktag.hierarchy;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.partition.Graph;

/**
 * The graph behind the balanced hierarchy. Co-occurrence joins tags that people use together, and
 * content joins those, mostly rare, that they have not yet.
 */
final class TagGraph {
  private static final int COMPANIONS = 16;
  private static final int CONTENT_NEIGHBOURS = 10;
  private static final float CONTENT_WEIGHT = 0.3f;

  /** The edge weight of a similarity of 1. */
  private static final int RESOLUTION = 1000;

  private TagGraph() {}

  static Graph of(TaggedRows data, Workers workers) {
    Cooccurrence cooccurrence = Cooccurrence.of(data.labels());
    SparseMatrix centroids = Centroids.of(cooccurrence.documentsByTag(), data.features(), workers);
    Graph.Builder graph = Graph.builder(data.tags().size());
    addEdges(graph, cooccurrence.strongest(Similarity.DICE, 1, COMPANIONS, workers), 1);
    addEdges(graph, NearestRows.of(centroids, CONTENT_NEIGHBOURS, workers), CONTENT_WEIGHT);
    return graph.build();
  }

  // A pair that choose each other get the edge twice over.
  private static void addEdges(Graph.Builder graph, SparseMatrix similarities, float weight) {
    for (int tag = 0; tag < similarities.rowCount(); tag++) {
      for (int entry = similarities.start(tag), end = similarities.end(tag); entry < end; entry++) {
        int edgeWeight = Math.round(RESOLUTION * weight * similarities.values()[entry]);
        graph.edge(tag, similarities.columns()[entry], Math.max(1, edgeWeight));
      }
    }
  }
}
