package dev.folktag.hierarchy;

import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.partition.Graph;
import dev.folktag.hierarchy.partition.Partition;
import dev.folktag.hierarchy.partition.Partitioner;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Partitions the tag graph into the fewest subtrees that hold it, and then each of those. */
record BalancedMethod(int leafSize, int fanOut) implements HierarchyMethod {
  // Loose, so that a cut can follow the topics wherever the subtrees have room to spare.
  private static final double MAX_IMBALANCE = 1.25;

  /** A node of the tree under construction: its tags, and its subgroups if it has any. */
  private record Group(List<Integer> tags, List<Group> subgroups) {}

  BalancedMethod {
    if (leafSize < 1) {
      throw new IllegalArgumentException("leafSize must be at least 1, not " + leafSize);
    }
    if (fanOut < 2) {
      throw new IllegalArgumentException("fanOut must be at least 2, not " + fanOut);
    }
  }

  @Override
  public Hierarchy build(TaggedRows data, long seed, Workers workers) {
    if (data.tags().size() <= leafSize) {
      return Hierarchy.flat(data.tags());
    }
    List<Integer> tags = IntStream.range(0, data.tags().size()).boxed().toList();
    Group root = divide(tags, TagGraph.of(data, workers), seed, workers);
    TreeDraft tree = new TreeDraft(data);
    add(root, tree, Hierarchy.ROOT);
    return tree.build();
  }

  private Group divide(List<Integer> tags, Graph graph, long seed, Workers workers) {
    long capacity = subtreeCapacity(tags.size());
    int count = (int) ((tags.size() + capacity - 1) / capacity);
    Partition partition =
        Partitioner.create()
            .withSeed(Seeds.derive(seed, -1))
            .withWorkers(workers)
            .withMaxImbalance(MAX_IMBALANCE)
            .withMaxPartWeight(capacity)
            .partition(graph, count);
    Workers share = workers.withThreads(Math.max(1, workers.threads() / count));
    List<Group> subgroups =
        workers.map(
            count,
            part -> {
              int[] members = partition.vertices(part);
              List<Integer> subset = new ArrayList<>(members.length);
              for (int member : members) {
                subset.add(tags.get(member));
              }
              return members.length <= leafSize
                  ? new Group(subset, List.of())
                  : divide(subset, graph.subgraph(members), Seeds.derive(seed, part), share);
            });
    return new Group(List.of(), subgroups);
  }

  /** Returns the most tags under a child of the shallowest node that can hold this many. */
  private long subtreeCapacity(int tagCount) {
    long capacity = leafSize;
    while (capacity * fanOut < tagCount) {
      capacity *= fanOut;
    }
    return capacity;
  }

  private static void add(Group group, TreeDraft tree, int node) {
    for (int tag : group.tags) {
      tree.tag(node, tag);
    }
    for (Group subgroup : group.subgroups) {
      add(subgroup, tree, tree.group(node));
    }
  }

  @Override
  public String toString() {
    return "balanced " + leafSize + " " + fanOut;
  }
}
