package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.cluster.ClusterLimits;
import dev.folktag.classifiers.cluster.Keyed;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.features.Extraction;
import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.features.TextCap;
import dev.folktag.classifiers.model.Option;
import dev.folktag.classifiers.model.Settings;
import dev.folktag.classifiers.model.TagNameIndex;
import dev.folktag.classifiers.store.LayerSections;
import dev.folktag.classifiers.train.CountedCorpus;
import dev.folktag.classifiers.train.EncodedCorpus;
import dev.folktag.classifiers.train.Floors;
import dev.folktag.classifiers.train.MergedTags;
import dev.folktag.classifiers.train.NameCounts;
import dev.folktag.classifiers.train.TrainingOptions;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.internal.FeatureRow;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts documents on a cluster. The counts are summed there, in slices by name, and rare features
 * never reach the driver.
 */
public final class ClusterCorpus implements CountedCorpus {
  /** A task sends its counts off once it has this many names. */
  private static final int NAMES_PER_MESSAGE = 1 << 20;

  private static final int SLICES_PER_PARTITION = 8;
  private static final int MOST_SLICES = 4096;

  private final Partitioned<Document> documents;
  private final Shared<TrainingOptions> options;
  private final ClusterLimits limits;
  private final Partitioned<Slice> slices;
  private final Totals totals;
  private final Census census;

  /** Sums over documents; the checksum is of the fingerprints of those that are learned from. */
  private record Totals(long documents, long untagged, long checksum) implements Serializable {
    static final Totals NONE = new Totals(0, 0, 0);

    Totals plus(Totals other) {
      return new Totals(
          documents + other.documents, untagged + other.untagged, checksum + other.checksum);
    }
  }

  private record Slice(NameSlice features, NameSlice spellings, Totals totals)
      implements Serializable {
    Summary summary() {
      return new Summary(Floors.histogram(features.counts()), spellings, totals);
    }

    static Slice sum(List<Slice> slices) {
      return new Slice(
          NameSlice.merge(slices.stream().map(Slice::features).toList()),
          NameSlice.merge(slices.stream().map(Slice::spellings).toList()),
          slices.stream().map(Slice::totals).reduce(Totals.NONE, Totals::plus));
    }
  }

  private record Summary(SortedMap<Integer, Long> histogram, NameSlice spellings, Totals totals)
      implements Serializable {}

  /** Makes the first pass over the documents. Executors build their own options. */
  public ClusterCorpus(
      Partitioned<Document> documents, Shared<TrainingOptions> options, ClusterLimits limits) {
    TrainingOptions here = options.get();
    requireDistributable(here.settings());
    here.progress().progress("reading", 0, -1);
    this.documents = documents;
    this.options = options;
    this.limits = limits;
    int count = Math.min(MOST_SLICES, SLICES_PER_PARTITION * documents.partitions());
    slices =
        documents
            .<Slice>groupByKey(
                partition -> {
                  TrainingOptions there = options.get();
                  return Chunks.of(partition, some -> count(some, there, count))
                      .flatMap(List::stream);
                })
            .mapPartitions(groups -> groups.map(group -> Slice.sum(group.value())))
            .persist();
    List<Summary> summaries = slices.mapPartitions(some -> some.map(Slice::summary)).collect();
    SortedMap<Integer, Long> histogram = new TreeMap<>();
    for (Summary summary : summaries) {
      summary.histogram.forEach((frequency, names) -> histogram.merge(frequency, names, Long::sum));
    }
    totals = summaries.stream().map(Summary::totals).reduce(Totals.NONE, Totals::plus);
    if (totals.documents + totals.untagged > Integer.MAX_VALUE) {
      throw new FolktagException("a corpus may have at most " + Integer.MAX_VALUE + " documents");
    }
    NameCounts spellings =
        NameSlice.sortedSum(summaries.stream().map(Summary::spellings).toList(), name -> true);
    census =
        new Census(
            here.extractorFor(List.of()),
            (int) totals.documents,
            (int) totals.untagged,
            spellings,
            histogram);
  }

  private static void requireDistributable(Settings settings) {
    if (settings.isOn(Option.HIGH_EFFORT)) {
      throw new FolktagException(
          "highEffort stores every document in the model, so it cannot be used on a cluster");
    }
    if (settings.learner().usesAncestors()) {
      throw new FolktagException(
          "the learner ("
              + settings.learner().description()
              + ") needs totals from the nodes above its own, so it cannot be used on a cluster");
    }
  }

  private static List<Keyed<Slice>> count(
      Iterator<Document> documents, TrainingOptions options, int slices) {
    NameCounts features = new NameCounts();
    NameCounts tags = new NameCounts();
    Totals totals = Totals.NONE;
    Extraction extraction =
        new Extraction(options.extractorFor(List.of()), features.names(), features.words());
    while (documents.hasNext() && features.names().size() < NAMES_PER_MESSAGE) {
      Document document = TextCap.apply(documents.next(), options.maxCharacters());
      if (!options.learnsFrom(document)) {
        totals = totals.plus(new Totals(0, 1, 0));
        continue;
      }
      FeatureRow row = extraction.count(document).get(0).row();
      IntStream.range(0, row.size()).forEach(i -> features.count(row.feature(i), 1));
      document.tags().forEach(tag -> tags.count(tags.names().add(tag), 1));
      totals = totals.plus(new Totals(1, 0, Row.fingerprintOf(document)));
    }
    List<NameSlice> featureSlices = NameSlice.split(features, slices);
    List<NameSlice> tagSlices = NameSlice.split(tags, slices);
    List<Keyed<Slice>> keyed = new ArrayList<>();
    for (int i = 0; i < slices; i++) {
      keyed.add(
          new Keyed<>(
              i, new Slice(featureSlices.get(i), tagSlices.get(i), i == 0 ? totals : Totals.NONE)));
    }
    return keyed;
  }

  @Override
  public Census census() {
    return census;
  }

  @Override
  public NameCounts keepFeatures(int floor, Predicate<String> allowed, List<String> alwaysKept) {
    int lowest = Floors.leaving(Floors.MOST_COUNTED, census.histogram());
    if (floor < lowest) {
      throw new FolktagException(
          "more than "
              + Floors.MOST_COUNTED
              + " features are in "
              + floor
              + " or more documents; set minDocumentFrequency to at least "
              + lowest
              + ", or leave it unset");
    }
    Set<String> exempt = Set.copyOf(alwaysKept);
    Shared<Set<String>> shared = slices.broadcast(exempt);
    List<NameSlice> kept =
        new ArrayList<>(
            slices
                .mapPartitions(some -> some.map(slice -> slice.features.keep(floor, shared.get())))
                .collect());
    kept.add(new NameSlice(alwaysKept, new int[alwaysKept.size()], new BitSet()));
    return NameSlice.sortedSum(kept, name -> exempt.contains(name) || allowed.test(name));
  }

  /** Makes the second pass over the documents. */
  @Override
  public EncodedCorpus encode(FeatureSpace space, MergedTags tags, TagNameIndex names) {
    Shared<TrainingOptions> recipe = options;
    Shared<FeatureSpace> features =
        Portable.broadcast(
            documents,
            out -> LayerSections.write(space, out),
            in ->
                LayerSections.readFeatures(
                    in, List.of(recipe.get().extractorFor(List.of())), null));
    Map<String, Integer> numbers = new HashMap<>();
    int tagCount = tags.names().size();
    IntStream.range(0, tagCount)
        .forEach(tag -> tags.spellings().get(tag).forEach(spelling -> numbers.put(spelling, tag)));
    Shared<Map<String, Integer>> shared = documents.broadcast(numbers);
    Partitioned<Block> blocks =
        documents
            .mapPartitions(
                some -> Block.cut(rows(some, recipe.get(), features.get(), shared.get()), tagCount))
            .persist();
    if (ClusterRows.sum(blocks, tagCount, Block::checksum, Long::sum) != totals.checksum) {
      throw new FolktagException(
          "the documents changed between two passes over them; train on a copy that stays the same");
    }
    return new ClusterRows(blocks, census.documents(), space, features, names, options, limits);
  }

  private static Stream<Row> rows(
      Stream<Document> partition,
      TrainingOptions options,
      FeatureSpace space,
      Map<String, Integer> tags) {
    Extraction extraction = new Extraction(List.of(space));
    return partition
        .filter(options::learnsFrom)
        .map(
            document -> {
              int[] numbers =
                  document.tags().stream()
                      .filter(tags::containsKey)
                      .mapToInt(tags::get)
                      .distinct()
                      .toArray();
              return Row.of(TextCap.apply(document, options.maxCharacters()), numbers, extraction);
            });
  }
}
