package dev.folktag.hierarchy;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.support.Workers;
import java.util.Objects;

/** A way to arrange a corpus's tags in a tree. */
@FunctionalInterface
public interface HierarchyMethod {
  /**
   * Returns a tree that carries the data's tags by name. It must depend only on the data and the
   * seed, and not on the number of workers.
   */
  Hierarchy build(TaggedRows data, long seed, Workers workers);

  /** Returns the method that hangs every tag from the root. */
  static HierarchyMethod flat() {
    return (data, seed, workers) -> Hierarchy.flat(data.tags());
  }

  /** Returns the method that gives this tree as it is, even if it lacks some of the data's tags. */
  static HierarchyMethod of(Hierarchy supplied) {
    Objects.requireNonNull(supplied, "supplied");
    return (data, seed, workers) -> supplied;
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
}
