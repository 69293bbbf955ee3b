package dev.folktag.hierarchy;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;

/** Clusters tags into the communities of their co-occurrence graph, however many there are. */
record ModularityMethod() implements HierarchyMethod {
  /** With all its weak edges, a busy folksonomy's graph is nearly complete, and hardly divides. */
  private static final int COMPANIONS = 16;

  @Override
  public Hierarchy build(TaggedRows data, long seed, Workers workers) {
    SparseMatrix choices =
        Cooccurrence.of(data.labels()).strongest(Similarity.DICE, 1, COMPANIONS, workers);
    SparseMatrix graph = plusTranspose(choices, workers);
    int[] communities = Louvain.communities(graph, workers);
    return Clusters.tree(
        data, tag -> graph.start(tag) == graph.end(tag) ? Clusters.NONE : communities[tag]);
  }

  private static SparseMatrix plusTranspose(SparseMatrix square, Workers workers) {
    SparseMatrix transpose = square.transpose();
    return RowSums.matrix(
        square.rowCount(),
        square.rowCount(),
        Integer.MAX_VALUE,
        workers,
        (row, sums) -> {
          sums.addRow(square, row, 1);
          sums.addRow(transpose, row, 1);
        });
  }

  @Override
  public String toString() {
    return "modularity";
  }
}
