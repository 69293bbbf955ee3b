package dev.folktag.hierarchy;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Places tags from the most central to the least, each under the most similar one already placed,
 * after Heymann and Garcia-Molina (2006). A tag's centrality here is its degree, the number of tags
 * that it occurs with, since closeness would take a search of the graph from every tag.
 */
record TaxonomyMethod(double minSimilarity) implements HierarchyMethod {
  static final double DEFAULT_MIN_SIMILARITY = 0.05;

  /** Cuts chains, in which each tag occurs only with the next, and training would be quadratic. */
  private static final int MAX_DEPTH = 32;

  private static final int NO_PARENT = -1;

  TaxonomyMethod {
    if (!(minSimilarity >= 0 && minSimilarity <= 1)) {
      throw new IllegalArgumentException("minSimilarity must be from 0 to 1, not " + minSimilarity);
    }
  }

  @Override
  public Hierarchy build(TaggedRows data, long seed, Workers workers) {
    SparseMatrix cosines =
        Cooccurrence.of(data.labels()).similarities(Similarity.COSINE, 1, workers);
    TreeDraft tree = new TreeDraft(data);
    int[] order = tree.commonestFirst();
    IntArrays.stableSort(order, (a, b) -> degree(cosines, b) - degree(cosines, a));

    int[] nodes = new int[order.length];
    int[] depths = new int[order.length]; // 0 until a tag is placed
    for (int tag : order) {
      int parent = parent(tag, cosines, nodes, depths);
      nodes[tag] = tree.tag(parent == NO_PARENT ? ROOT : nodes[parent], tag);
      depths[tag] = parent == NO_PARENT ? 1 : depths[parent] + 1;
    }
    return tree.build();
  }

  /** Returns the most similar tag that can take a child, and of equals the most central. */
  private int parent(int tag, SparseMatrix cosines, int[] nodes, int[] depths) {
    int parent = NO_PARENT;
    float best = (float) minSimilarity;
    for (int entry = cosines.start(tag); entry < cosines.end(tag); entry++) {
      int other = cosines.columns()[entry];
      float cosine = cosines.values()[entry];
      boolean hasRoom = depths[other] > 0 && depths[other] < MAX_DEPTH;
      boolean winsTie = parent == NO_PARENT || nodes[other] < nodes[parent];
      if (hasRoom && (cosine > best || (cosine == best && winsTie))) {
        parent = other;
        best = cosine;
      }
    }
    return parent;
  }

  private static int degree(SparseMatrix graph, int tag) {
    return graph.end(tag) - graph.start(tag);
  }

  @Override
  public String toString() {
    return "taxonomy " + minSimilarity;
  }
}
