package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.calibrate.Folds;
import dev.folktag.classifiers.cluster.Keyed;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.classifiers.input.RowWeights;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.tree.NodeRows;
import dev.folktag.classifiers.tree.NodeTrainer;
import dev.folktag.classifiers.tree.NodeTrainer.Learned;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.classifiers.tree.TrainingPlan;
import dev.folktag.classifiers.tree.WeightedRows;
import dev.folktag.core.features.TaggedRows;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What executors do to train a tree: send each row to the jobs of its nodes, unless a node's sample
 * leaves it out, and run each job as one machine would.
 *
 * @param drafts the numbers of the folds that get a draft
 */
record NodeWork(
    Shared<TagTree> tree,
    Shared<List<Job>> jobs,
    Shared<FeatureSpace> features,
    Shared<Tools> tools,
    RowWeights weights,
    Folds folds,
    int[] drafts,
    long seed)
    implements Serializable {

  /** A row in a node's sample, and how many it stands for. */
  record Member(Row row, float standsFor) implements Serializable {}

  /** Returns a block's rows under the numbers of the jobs that need them. */
  Stream<Keyed<List<Member>>> send(Block block) {
    TagTree nodes = tree.get();
    List<Job> all = jobs.get();
    List<int[]> under = TrainingPlan.documents(nodes, block.labels());
    int[] keys = block.facts().keys();
    List<Keyed<List<Member>>> sent = new ArrayList<>();
    for (int number = 0; number < all.size(); number++) {
      Job job = all.get(number);
      int[] rows = under.get(job.node());
      float[] standsFor =
          job.sample()
              .standsFor(
                  keys,
                  rows,
                  under.subList(nodes.firstChild(job.node()), nodes.endChild(job.node())));
      List<Member> members =
          IntStream.range(0, rows.length)
              .filter(i -> standsFor[i] > 0)
              .mapToObj(i -> new Member(block.rows.get(rows[i]), standsFor[i]))
              .toList();
      if (!members.isEmpty()) {
        sent.add(new Keyed<>(number, members));
      }
    }
    return sent.stream();
  }

  /** Runs the jobs whose rows have come to one partition. */
  Stream<Learned> learn(Stream<Keyed<List<List<Member>>>> groups) {
    int[] scratch = new int[features.get().vocabulary().size()];
    NodeTrainer trainer = new NodeTrainer(tree.get(), tools.get().learner(), seed, scratch.length);
    return groups.flatMap(
        group -> run(jobs.get().get(group.key()), group.value(), trainer, scratch));
  }

  private Stream<Learned> run(
      Job job, List<List<Member>> received, NodeTrainer trainer, int[] scratch) {
    List<Member> members =
        received.stream()
            .flatMap(List::stream)
            .sorted(Comparator.comparing(Member::row, Row.ORDER))
            .toList();
    float[] standsFor = new float[members.size()];
    for (int i = 0; i < standsFor.length; i++) {
      standsFor[i] = members.get(i).standsFor;
    }
    List<String> tags = trainer.tree().tags();
    Block block =
        new Block(members.stream().map(Member::row).toList(), tags.size(), scratch.length);
    RowFacts facts = block.facts();
    TaggedRows data =
        new TaggedRows(tags, block.labels(), features.get().weights().apply(block.counts()));
    NodeRows rows =
        NodeRows.ofSample(
            new WeightedRows(data, weights.of(facts), facts.keys(), facts.recency()),
            Ints.range(members.size()),
            standsFor,
            job.sample(),
            scratch);
    List<int[]> children = children(trainer.tree(), job.node(), block);
    List<int[]> heldOut = IntStream.of(drafts).mapToObj(folds.split(facts)::get).toList();
    return job.tasks().stream()
        .map(task -> trainer.learn(task, rows, children, heldOut, List.of()));
  }

  /** Returns the rows under each child, in time that does not follow the size of the whole tree. */
  private static List<int[]> children(TagTree tree, int parent, Block block) {
    int first = tree.firstChild(parent);
    List<IntArrayList> under =
        Stream.generate(IntArrayList::new).limit(tree.endChild(parent) - first).toList();
    for (int row = 0; row < block.rows.size(); row++) {
      for (int tag : block.rows.get(row).tags()) {
        int node = tree.leafOf(tag);
        while (tree.parent(node) > parent) {
          node = tree.parent(node);
        }
        if (tree.parent(node) == parent) {
          IntArrayList rows = under.get(node - first);
          if (rows.isEmpty() || rows.topInt() != row) {
            rows.add(row);
          }
        }
      }
    }
    return under.stream().map(IntArrayList::toIntArray).toList();
  }
}
