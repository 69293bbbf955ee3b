package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.tree.NodeSample;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.classifiers.tree.TrainingPlan;
import dev.folktag.core.Hierarchy;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How much there is under each node of a tree.
 *
 * @param features the features that a node's documents have between them
 * @param untagged the documents that are under the root alone
 */
record NodeSizes(long[] documents, long[] features, long untagged) implements Serializable {
  static NodeSizes of(Block block, TagTree tree) {
    List<int[]> under = TrainingPlan.documents(tree, block.labels());
    int[] lengths = block.rows().stream().mapToInt(row -> row.features().length).toArray();
    return new NodeSizes(
        under.stream().mapToLong(rows -> rows.length).toArray(),
        under.stream()
            .mapToLong(rows -> IntStream.of(rows).mapToLong(row -> lengths[row]).sum())
            .toArray(),
        block.rows().stream().filter(row -> row.tags().length == 0).count());
  }

  NodeSizes plus(NodeSizes other) {
    return new NodeSizes(
        add(documents, other.documents), add(features, other.features), untagged + other.untagged);
  }

  private static long[] add(long[] sizes, long[] others) {
    return IntStream.range(0, sizes.length).mapToLong(node -> sizes[node] + others[node]).toArray();
  }

  NodeSample sample(TagTree tree, int node, long mostFeatures) {
    return NodeSample.of(
        documents[node],
        Arrays.copyOfRange(documents, tree.firstChild(node), tree.endChild(node)),
        node == Hierarchy.ROOT ? untagged : 0,
        (double) mostFeatures / features[node]);
  }
}
