package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.calibrate.Folds;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.input.RowWeights;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.NodeTrainer;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.support.Workers;
import java.util.List;

/**
 * Trains down a tree on a cluster: the driver plans, executors run the tasks, the driver assembles.
 *
 * @param drafts the numbers of the folds that get a draft
 * @param mostFeatures the bound on a node's rows
 */
public record ClusterTreeTrainer(
    EncodedCorpus corpus, RowWeights weights, Folds folds, int[] drafts, long mostFeatures) {
  /** Returns the drafts, and last the tree that has seen all rows. */
  public List<LinearTree> train(NodeTrainer trainer, Workers workers) {
    Partitioned<Block> blocks = corpus.blocks;
    Shared<TagTree> tree = Portable.broadcast(blocks, trainer.tree()::write, TagTree::read);
    NodeSizes sizes = corpus.sum(block -> NodeSizes.of(block, tree.get()), NodeSizes::plus);
    List<Job> jobs =
        Job.plan(
            trainer.tree(),
            sizes,
            mostFeatures,
            trainer.learner().labelsPerProblem(),
            blocks.partitions());
    NodeWork work =
        new NodeWork(
            tree,
            blocks.broadcast(jobs),
            corpus.features,
            corpus.tools,
            weights,
            folds,
            drafts,
            trainer.seed());
    List<NodeTrainer.Learned> results =
        blocks.groupByKey(some -> some.flatMap(work::send)).mapPartitions(work::learn).collect();
    return trainer.assemble(results, drafts.length, workers);
  }
}
