package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.calibrate.Folds;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.input.Extraction;
import dev.folktag.classifiers.input.FeatureSpace;
import dev.folktag.classifiers.rank.TagCounts;
import dev.folktag.classifiers.rank.TagNameIndex;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.support.Workers;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The documents as rows, which stay on the cluster, and the bounded views that the driver gets. */
public final class EncodedCorpus {

  /** About how many of a tag's documents a sample has, however rare the tag is. */
  private static final int SAMPLED_PER_TAG = 32;

  final Partitioned<Block> blocks;
  final Shared<FeatureSpace> features;
  final Shared<Tools> tools;
  private final Block empty;

  /** Sums over the rows: the uses of tags, the features, and the fingerprints. */
  public record Totals(TagCounts tags, long features, long checksum) implements Serializable {
    static Totals of(Block block, TagNameIndex names) {
      return new Totals(
          TagCounts.of(block.labels(), names.mentions(block.counts(), Workers.of(1))),
          block.entries(),
          block.rows.stream().mapToLong(Row::fingerprint).sum());
    }

    Totals plus(Totals other) {
      return new Totals(
          tags.plus(other.tags), features + other.features, checksum + other.checksum);
    }
  }

  private EncodedCorpus(
      Partitioned<Block> blocks, Shared<FeatureSpace> features, Shared<Tools> tools, Block empty) {
    this.blocks = blocks;
    this.features = features;
    this.tools = tools;
    this.empty = empty;
  }

  /** Makes the second pass over the documents, given the ways in which each tag is written. */
  public static EncodedCorpus of(
      Partitioned<Document> documents,
      Shared<Tools> tools,
      FeatureSpace space,
      List<List<String>> spellings) {
    Shared<FeatureSpace> features =
        Portable.broadcast(
            documents,
            space::write,
            in -> FeatureSpace.read(in, List.of(tools.get().extractor()), null));
    Map<String, Integer> numbers = new HashMap<>();
    for (int tag = 0; tag < spellings.size(); tag++) {
      for (String spelling : spellings.get(tag)) {
        numbers.put(spelling, tag);
      }
    }
    Shared<Map<String, Integer>> tags = documents.broadcast(numbers);
    Block empty = new Block(List.of(), spellings.size(), space.vocabulary().size());
    Partitioned<Block> blocks =
        documents.mapPartitions(
            partition ->
                empty.blocksOf(encode(partition, tools.get(), features.get(), tags.get())));
    return new EncodedCorpus(blocks.persist(), features, tools, empty);
  }

  private static Stream<Row> encode(
      Stream<Document> partition, Tools tools, FeatureSpace features, Map<String, Integer> tags) {
    Extraction extraction = features.newExtraction();
    return partition
        .filter(tools::learnsFrom)
        .map(
            document -> {
              // A tag is unknown only if the documents have changed, which the checksum will show.
              int[] numbers =
                  document.tags().stream()
                      .filter(tags::containsKey)
                      .mapToInt(tags::get)
                      .distinct()
                      .toArray();
              FeatureRow counted = tools.count(document, extraction);
              return Row.of(document, numbers, counted, extraction.words(), tools.sketch(document));
            });
  }

  /**
   * Sums over the rows.
   *
   * @throws FolktagException if they are not of the documents that the census saw
   */
  public Totals totals(TagNameIndex names, Census census) {
    int columns = names.words().columnCount();
    Shared<TagNameIndex> shared =
        Portable.broadcast(
            blocks,
            out -> {
              out.section("NAME");
              out.writeMatrix(names.words());
            },
            in -> {
              in.section("NAME");
              return new TagNameIndex(in.readMatrix(columns));
            });
    Totals totals = sum(block -> Totals.of(block, shared.get()), Totals::plus);
    if (totals.checksum != census.totals().checksum()) {
      throw new FolktagException(
          "the documents changed between two passes over them; train on a copy that stays the same");
    }
    return totals;
  }

  interface Measure<T> extends Function<Block, T>, Serializable {}

  <T> T sum(Measure<T> measure, Partitioned.Merge<T> plus) {
    Block none = empty;
    return blocks
        .mapPartitions(some -> Stream.of(some.map(measure).reduce(measure.apply(none), plus)))
        .reduce(plus);
  }

  /** Fetches, without features, an even sample of some share and further rows for rare tags. */
  public Block labelSample(double share, int[] uses) {
    Shared<int[]> shared = blocks.broadcast(uses);
    return fetch(
        block -> {
          int[] counts = shared.get();
          return block.rows.stream()
              .filter(
                  row ->
                      row.isSampled(share)
                          || IntStream.of(row.tags())
                              .anyMatch(
                                  tag -> row.isSampled((double) SAMPLED_PER_TAG / counts[tag])))
              .map(Row::withoutFeatures);
        });
  }

  /** Returns a sample with the features of some of its rows filled in. */
  public Block withFeatures(Block sample, int[] rows) {
    Shared<long[]> wanted =
        blocks.broadcast(
            IntStream.of(rows)
                .mapToLong(row -> sample.rows.get(row).fingerprint())
                .sorted()
                .toArray());
    Block found =
        fetch(
            block -> {
              long[] fingerprints = wanted.get();
              return block.rows.stream()
                  .filter(row -> Arrays.binarySearch(fingerprints, row.fingerprint()) >= 0);
            });
    Map<Long, Row> whole = new HashMap<>();
    found.rows.forEach(row -> whole.put(row.fingerprint(), row));
    return sample.with(sample.rows.stream().map(row -> whole.getOrDefault(row.fingerprint(), row)));
  }

  /** Fetches the rows that are in a fold. */
  public Block heldOut(Folds folds) {
    return fetch(
        block ->
            folds.split(block.facts()).stream()
                .flatMapToInt(IntStream::of)
                .distinct()
                .mapToObj(block.rows::get));
  }

  /** Returns this corpus with each row known by its content, for when ids tell too few apart. */
  public EncodedCorpus withFingerprintsAsIds() {
    return new EncodedCorpus(
        blocks.mapPartitions(some -> some.map(Block::withFingerprintsAsIds)),
        features,
        tools,
        empty);
  }

  /** Returns this corpus with its near copies made known. */
  public EncodedCorpus withCopiesJoined(double sampledShare) {
    return new EncodedCorpus(
        Copies.join(blocks, empty, sampledShare).persist(), features, tools, empty);
  }

  private Block fetch(Measure<Stream<Row>> choose) {
    List<List<Row>> parts =
        blocks.mapPartitions(some -> Stream.of(some.flatMap(choose).toList())).collect();
    return empty.with(parts.stream().flatMap(List::stream).sorted(Row.ORDER));
  }
}
