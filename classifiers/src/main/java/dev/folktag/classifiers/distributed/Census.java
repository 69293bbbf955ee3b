package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.cluster.Keyed;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.input.CorpusCounter;
import dev.folktag.classifiers.input.Extraction;
import dev.folktag.classifiers.input.Floors;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.internal.FeatureRow;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The first pass over the documents: how many have each feature and each spelling of a tag. The
 * counts are summed on the cluster, in slices by name, and rare features never leave it.
 */
public final class Census {
  /** A task sends its counts off once it has this many names. */
  private static final int NAMES_PER_TALLY = 1 << 20;

  private static final int SLICES_PER_PARTITION = 8;
  private static final int MOST_SLICES = 4096;

  private final Partitioned<Slice> slices;
  private final SortedMap<Integer, Long> histogram = new TreeMap<>();
  private final Tally spellings;
  private final Totals totals;

  /**
   * Sums over the documents.
   *
   * @param untagged how many were left out for having no tags
   * @param checksum the sum of the fingerprints of the rest
   */
  public record Totals(long documents, long untagged, long checksum) implements Serializable {
    static final Totals NONE = new Totals(0, 0, 0);
    static final Totals UNTAGGED = new Totals(0, 1, 0);

    static Totals of(Document document) {
      return new Totals(1, 0, Row.fingerprintOf(document));
    }

    Totals plus(Totals other) {
      return new Totals(
          documents + other.documents, untagged + other.untagged, checksum + other.checksum);
    }
  }

  private record Slice(Tally.Part features, Tally.Part spellings, Totals totals)
      implements Serializable {
    static Slice sum(List<Slice> slices) {
      return new Slice(
          Tally.sum(slices.stream().map(Slice::features).toList()).part(id -> true),
          Tally.sum(slices.stream().map(Slice::spellings).toList()).part(id -> true),
          slices.stream().map(Slice::totals).reduce(Totals.NONE, Totals::plus));
    }

    Summary summary() {
      return new Summary(Floors.histogram(features.counts()), spellings, totals);
    }
  }

  private record Summary(SortedMap<Integer, Long> histogram, Tally.Part spellings, Totals totals)
      implements Serializable {}

  /** Takes the census. */
  public Census(Partitioned<Document> documents, Shared<Tools> tools) {
    int count = Math.min(MOST_SLICES, SLICES_PER_PARTITION * documents.partitions());
    slices =
        documents
            .<Slice>groupByKey(partition -> count(partition, tools.get(), count))
            .mapPartitions(groups -> groups.map(group -> Slice.sum(group.value())))
            .persist();
    List<Summary> summaries = slices.mapPartitions(some -> some.map(Slice::summary)).collect();
    for (Summary summary : summaries) {
      summary.histogram.forEach(
          (frequency, features) -> histogram.merge(frequency, features, Long::sum));
    }
    spellings = Tally.sum(summaries.stream().map(Summary::spellings).toList()).sorted(name -> true);
    totals = summaries.stream().map(Summary::totals).reduce(Totals.NONE, Totals::plus);
    if (totals.documents + totals.untagged > Integer.MAX_VALUE) {
      throw new FolktagException("a corpus may have at most " + Integer.MAX_VALUE + " documents");
    }
  }

  private static Stream<Keyed<Slice>> count(Stream<Document> partition, Tools tools, int slices) {
    return Chunks.of(partition, documents -> countSome(documents, tools, slices))
        .flatMap(List::stream);
  }

  private static List<Keyed<Slice>> countSome(
      Iterator<Document> documents, Tools tools, int slices) {
    Tally features = new Tally();
    Tally tags = new Tally();
    Totals totals = Totals.NONE;
    Extraction extraction = Extraction.learning(tools.extractor(), features.names());
    while (documents.hasNext() && features.names().size() < NAMES_PER_TALLY) {
      Document document = documents.next();
      if (!tools.learnsFrom(document)) {
        totals = totals.plus(Totals.UNTAGGED);
        continue;
      }
      FeatureRow row = tools.count(document, extraction);
      for (int i = 0; i < row.size(); i++) {
        features.add(row.feature(i), 1);
      }
      document.tags().forEach(tag -> tags.add(tags.names().add(tag), 1));
      totals = totals.plus(Totals.of(document));
    }
    features.words().or(extraction.wordIds());
    List<Tally.Part> featureParts = features.split(slices);
    List<Tally.Part> tagParts = tags.split(slices);
    List<Keyed<Slice>> keyed = new ArrayList<>();
    for (int i = 0; i < slices; i++) {
      keyed.add(
          new Keyed<>(
              i, new Slice(featureParts.get(i), tagParts.get(i), i == 0 ? totals : Totals.NONE)));
    }
    return keyed;
  }

  public Totals totals() {
    return totals;
  }

  public Tally spellings() {
    return spellings;
  }

  /** Returns the floor to use if none is given. */
  public int automaticFloor() {
    return Floors.automatic(histogram, (int) totals.documents);
  }

  /**
   * Fetches the features that reach a floor and pass a test, with the words given, whether any
   * document has them or not.
   */
  public Tally features(int floor, Predicate<String> allowed, List<String> alwaysKept) {
    int lowest = Floors.leaving(CorpusCounter.MOST_FEATURES, histogram);
    if (floor < lowest) {
      throw new FolktagException(
          "more than "
              + CorpusCounter.MOST_FEATURES
              + " features are in "
              + floor
              + " or more documents; set minDocumentFrequency to at least "
              + lowest
              + ", or leave it unset");
    }
    Set<String> exempt = Set.copyOf(alwaysKept);
    Shared<Set<String>> shared = slices.broadcast(exempt);
    List<Tally.Part> parts =
        new ArrayList<>(
            slices
                .mapPartitions(some -> some.map(slice -> kept(slice.features, floor, shared.get())))
                .collect());
    parts.add(new Tally.Part(alwaysKept, new int[alwaysKept.size()], new BitSet()));
    return Tally.sum(parts).sorted(name -> exempt.contains(name) || allowed.test(name));
  }

  private static Tally.Part kept(Tally.Part features, int floor, Set<String> exempt) {
    return Tally.sum(List.of(features))
        .part(id -> features.counts()[id] >= floor || exempt.contains(features.names().get(id)));
  }
}
