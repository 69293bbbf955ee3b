package dev.folktag.hierarchy;

import static dev.folktag.core.Hierarchy.ROOT;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.TaggedRows;
import java.util.function.IntUnaryOperator;

/** Makes a tree of two levels from a clustering of tags. */
final class Clusters {
  /** The cluster of a tag that hangs from the root. */
  static final int NONE = -1;

  private Clusters() {}

  /** Takes clusters numbered below the tag count. Common tags, and their clusters, come first. */
  static Hierarchy tree(TaggedRows data, IntUnaryOperator clusterOfTag) {
    TreeDraft tree = new TreeDraft(data);
    int[] groups = new int[data.tags().size()];
    for (int tag : tree.commonestFirst()) {
      int cluster = clusterOfTag.applyAsInt(tag);
      if (cluster != NONE && groups[cluster] == ROOT) {
        groups[cluster] = tree.group(ROOT);
      }
      tree.tag(cluster == NONE ? ROOT : groups[cluster], tag);
    }
    return tree.build();
  }
}
