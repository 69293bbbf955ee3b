package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.tree.NodeSample;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.classifiers.tree.TrainingPlan;
import dev.folktag.classifiers.tree.TrainingPlan.Task;
import java.io.Serializable;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some of one node's tasks, which run together on one copy of its rows.
 *
 * @param sample which of the node's rows they learn from
 */
record Job(int node, NodeSample sample, List<Task> tasks) implements Serializable {
  /**
   * Returns a job for each node, and several for one that is more than a partition's share of the
   * work. That shuffles its rows several times, but a flat model would else be learned on one core.
   */
  static List<Job> plan(
      TagTree tree, NodeSizes sizes, long mostFeatures, int labelsPerTask, int partitions) {
    List<Job> whole =
        IntStream.of(tree.groups())
            .mapToObj(
                node ->
                    new Job(
                        node,
                        sizes.sample(tree, node, mostFeatures),
                        TrainingPlan.tasks(tree, node, labelsPerTask)))
            .toList();
    ToDoubleFunction<Job> work =
        job -> (1.0 + Math.min(mostFeatures, sizes.features()[job.node])) * job.tasks.size();
    double share = whole.stream().mapToDouble(work).sum() / partitions;
    return whole.stream()
        .flatMap(job -> job.split((int) Math.ceil(work.applyAsDouble(job) / share)))
        .toList();
  }

  private Stream<Job> split(int wanted) {
    long size = tasks.size();
    int parts = (int) Math.min(wanted, size);
    return IntStream.range(0, parts)
        .mapToObj(i -> tasks.subList((int) (i * size / parts), (int) ((i + 1) * size / parts)))
        .map(some -> new Job(node, sample, List.copyOf(some)));
  }
}
