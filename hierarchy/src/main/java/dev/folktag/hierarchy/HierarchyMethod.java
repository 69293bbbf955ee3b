package dev.folktag.hierarchy;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import java.util.Objects;

/**
 * A way to arrange a corpus's tags in a tree. The built-in methods name each group that they make
 * after the three commonest tags under it, and print as their name and arguments, which is how a
 * model stores them.
 */
@FunctionalInterface
public interface HierarchyMethod {
  /**
   * Returns a tree that carries the data's tags by name. It must depend only on the data and the
   * seed, and not on the number of workers.
   */
  Hierarchy build(TaggedRows data, long seed, Workers workers);

  /**
   * Returns the rows, ascending, whose features a built-in method may read: 32 for each tag and
   * 1,000 more, at most. The features of the others may be left empty.
   */
  static int[] rowsWithFeatures(SparseMatrix labels) {
    return Centroids.rowsRead(Cooccurrence.of(labels).documentsByTag());
  }

  /** Returns the method that hangs every tag from the root. */
  static HierarchyMethod flat() {
    return FixedMethod.FLAT;
  }

  /** Returns the method that gives this tree as it is, even if it lacks some of the data's tags. */
  static HierarchyMethod of(Hierarchy supplied) {
    return new Supplied(Objects.requireNonNull(supplied, "supplied"));
  }

  /**
   * The method that {@link #of} returns.
   *
   * @param tree what it gives for any data
   */
  record Supplied(Hierarchy tree) implements HierarchyMethod {
    @Override
    public Hierarchy build(TaggedRows data, long seed, Workers workers) {
      return tree;
    }

    @Override
    public String toString() {
      return "supplied";
    }
  }

  /**
   * Returns the method that groups tags which occur together or whose documents are alike. The tree
   * has as few levels as the two bounds allow, and each node as few children, so that the lowest
   * groups are nearly full. Up to {@code leafSize} tags give a flat tree.
   *
   * @param leafSize the most tags in a lowest group; at least 1
   * @param fanOut the most groups under any other node; at least 2
   */
  static HierarchyMethod balanced(int leafSize, int fanOut) {
    return new BalancedMethod(leafSize, fanOut);
  }

  /**
   * Returns the method of Wirantono (2009): {@link #clustered} with Dice similarity, a floor of 30
   * shared documents, and 75 clusters for every 567 tags, but at least two.
   */
  static HierarchyMethod wirantono() {
    return FixedMethod.WIRANTONO;
  }

  /**
   * Returns the method that cuts the graph of co-occurring tags into clusters of nearly equal size,
   * which makes a tree of two levels.
   *
   * @param minCount the fewest documents that two tags must share to be joined; at least 1
   * @param clusterCount at least 1; with fewer tags than this, each gets a cluster of its own
   */
  static HierarchyMethod clustered(Similarity similarity, int minCount, int clusterCount) {
    return new ClusteredMethod(similarity, minCount, clusterCount);
  }

  /**
   * Returns the method that clusters co-occurring tags by modularity, so that the data decides the
   * number and sizes of the clusters. A tag that occurs with no other hangs from the root.
   */
  static HierarchyMethod modularity() {
    return new ModularityMethod();
  }

  /** Returns {@link #taxonomy(double)} with a least similarity of 0.05. */
  static HierarchyMethod taxonomy() {
    return taxonomy(TaxonomyMethod.DEFAULT_MIN_SIMILARITY);
  }

  /**
   * Returns the method that puts each tag under the most similar of the more general ones, which
   * are those that occur with more tags. The tree has no groups, and at most 32 levels.
   *
   * @param minSimilarity the least {@linkplain Similarity#COSINE cosine} between a tag and its
   *     parent, from 0 to 1; a tag with no such parent hangs from the root
   */
  static HierarchyMethod taxonomy(double minSimilarity) {
    return new TaxonomyMethod(minSimilarity);
  }
}
