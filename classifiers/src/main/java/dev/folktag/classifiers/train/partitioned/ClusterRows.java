package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.cluster.ClusterLimits;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.model.TagCounts;
import dev.folktag.classifiers.model.TagNameIndex;
import dev.folktag.classifiers.store.TreeSections;
import dev.folktag.classifiers.train.EncodedCorpus;
import dev.folktag.classifiers.train.Folds;
import dev.folktag.classifiers.train.RowWeights;
import dev.folktag.classifiers.train.TrainingOptions;
import dev.folktag.classifiers.tree.NodeTrainer;
import dev.folktag.classifiers.tree.TagTree;
import dev.folktag.core.FolktagException;
import dev.folktag.core.internal.NearCopies;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows that stay on a cluster, of which the driver gets sums and bounded samples. */
final class ClusterRows implements EncodedCorpus {
  /** About how many of a tag's documents a sample has, however rare the tag is. */
  private static final int SAMPLED_PER_TAG = 32;

  private final Partitioned<Block> blocks;
  private final FeatureSpace space;
  private final Shared<FeatureSpace> sharedSpace;
  private final Shared<TrainingOptions> options;
  private final ClusterLimits limits;
  private final TagCounts tagCounts;
  private final long entries;
  private final List<DocumentFacts> even;
  private final Dataset sample;

  interface Measure<T> extends Function<Block, T>, Serializable {}

  ClusterRows(
      Partitioned<Block> encoded,
      int documents,
      FeatureSpace space,
      Shared<FeatureSpace> sharedSpace,
      TagNameIndex names,
      Shared<TrainingOptions> options,
      ClusterLimits limits) {
    this.space = space;
    this.sharedSpace = sharedSpace;
    this.options = options;
    this.limits = limits;
    int tags = names.words().rowCount();
    int features = space.vocabulary().size();
    Shared<TagNameIndex> shared =
        Portable.broadcast(
            encoded,
            out -> out.section("USES").writeMatrix(names.words()),
            in -> new TagNameIndex(in.section("USES").readMatrix(features)));
    tagCounts =
        sum(
            encoded,
            tags,
            block ->
                TagCounts.of(
                    block.labels(), shared.get().mentions(block.counts(features), Workers.of(1))),
            TagCounts::plus);
    entries = sum(encoded, tags, Block::entries, Long::sum);
    double share = (double) limits.sampledDocuments() / documents;
    Measure<Stream<Row>> evenly =
        block ->
            block.rows().stream().filter(row -> row.isSampled(share)).map(Row::withoutFeatures);
    boolean alikeIds = DocumentFacts.haveAlikeIds(fetch(encoded, evenly).facts());
    blocks =
        Copies.join(
                encoded, tags, Math.min(share, (double) NearCopies.SAMPLE / documents), alikeIds)
            .persist();
    Block labels = labelSample(share);
    even = labels.rows().stream().filter(row -> row.isSampled(share)).map(Row::facts).toList();
    if (even.isEmpty()) {
      throw new FolktagException(
          "nearly all of the documents are copies of a few; remove the copies");
    }
    sample = withFeatures(labels, HierarchyMethod.rowsWithFeatures(labels.labels())).dataset(space);
  }

  static <T> T sum(
      Partitioned<Block> blocks, int tags, Measure<T> measure, Partitioned.Merge<T> plus) {
    return blocks
        .mapPartitions(
            some ->
                Stream.of(
                    some.map(measure).reduce(measure.apply(new Block(List.of(), tags)), plus)))
        .reduce(plus);
  }

  private Block fetch(Partitioned<Block> from, Measure<Stream<Row>> choose) {
    List<List<Row>> parts =
        from.mapPartitions(some -> Stream.of(some.flatMap(choose).toList())).collect();
    return new Block(
        parts.stream().flatMap(List::stream).sorted(Row.ORDER).toList(), tagCounts.uses().length);
  }

  /** Fetches, without features, an even sample of some share and further rows for rare tags. */
  private Block labelSample(double share) {
    Shared<int[]> uses = blocks.broadcast(tagCounts.uses());
    return fetch(
        blocks,
        block ->
            block.rows().stream()
                .filter(row -> row.isSampled(share) || showsRareTag(row, uses.get()))
                .map(Row::withoutFeatures));
  }

  private static boolean showsRareTag(Row row, int[] uses) {
    return IntStream.of(row.tags())
        .anyMatch(t -> row.isSampled((double) SAMPLED_PER_TAG / uses[t]));
  }

  /** Returns a sample with the features of some of its rows filled in. */
  private Block withFeatures(Block labels, int[] rows) {
    long[] fingerprints =
        IntStream.of(rows)
            .mapToLong(row -> labels.rows().get(row).fingerprint())
            .sorted()
            .toArray();
    Shared<long[]> wanted = blocks.broadcast(fingerprints);
    Map<Long, Row> whole = new HashMap<>();
    fetch(
            blocks,
            block ->
                block.rows().stream()
                    .filter(row -> Arrays.binarySearch(wanted.get(), row.fingerprint()) >= 0))
        .rows()
        .forEach(row -> whole.put(row.fingerprint(), row));
    return new Block(
        labels.rows().stream().map(row -> whole.getOrDefault(row.fingerprint(), row)).toList(),
        labels.tagCount());
  }

  @Override
  public long entries() {
    return entries;
  }

  @Override
  public TagCounts tagCounts() {
    return tagCounts;
  }

  @Override
  public Dataset sample() {
    return sample;
  }

  @Override
  public List<DocumentFacts> evenSample() {
    return even;
  }

  @Override
  public int mostHeldOut() {
    return limits.heldOutDocuments();
  }

  @Override
  public Dataset heldOut(Folds folds) {
    return fetch(
            blocks,
            block ->
                folds.split(block.facts()).stream()
                    .flatMapToInt(IntStream::of)
                    .distinct()
                    .mapToObj(block.rows()::get))
        .dataset(space);
  }

  /** The driver plans the jobs, and executors run them. */
  @Override
  public List<NodeTrainer.Learned> learn(
      NodeTrainer nodes, RowWeights weights, Folds folds, int[] drafts) {
    options.get().progress().progress("learning", 0, -1);
    Shared<TagTree> tree =
        Portable.broadcast(
            blocks, out -> TreeSections.write(nodes.tree(), out), TreeSections::readTree);
    int tags = tagCounts.uses().length;
    NodeSizes sizes = sum(blocks, tags, block -> NodeSizes.of(block, tree.get()), NodeSizes::plus);
    int labels = nodes.learner().labelsPerProblem();
    List<Job> jobs =
        Job.plan(nodes.tree(), sizes, limits.nodeFeatures(), labels, blocks.partitions());
    Shared<List<Job>> plan = blocks.broadcast(jobs);
    NodeWork work =
        new NodeWork(tree, plan, sharedSpace, options, weights, folds, drafts, nodes.seed());
    return blocks.groupByKey(some -> some.flatMap(work::send)).mapPartitions(work::learn).collect();
  }
}
