package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.cluster.Keyed;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.core.internal.NearCopies;
import dev.folktag.core.internal.NearCopies.Link;
import dev.folktag.core.internal.Sketch;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds near copies on a cluster, and gives their rows the facts that they have on one machine. */
final class Copies {

  private Copies() {}

  /** Returns the same rows, in other blocks. A sample of some share shows what is common. */
  static Partitioned<Block> join(Partitioned<Block> blocks, Block empty, double sampled) {

    Shared<Map<Long, Long>> groups = blocks.broadcast(groups(blocks, sampled));
    return blocks
        .<Row>groupByKey(
            some ->
                rows(some)
                    .map(row -> new Keyed<>(Long.hashCode(group(row, groups.get())) >>> 1, row)))
        .mapPartitions(
            some -> empty.blocksOf(some.flatMap(alike -> join(alike.value(), groups.get()))));
  }

  private static Map<Long, Long> groups(Partitioned<Block> blocks, double sampled) {
    Partitioned<Sketch> sketches = blocks.mapPartitions(some -> rows(some).map(Row::sketch));
    List<Sketch> sample =
        sketches
            .mapPartitions(some -> some.filter(sketch -> NearCopies.isSampled(sketch, sampled)))
            .collect();
    Shared<NearCopies> finder = blocks.broadcast(new NearCopies(sample));
    return NearCopies.groups(
        sketches
            .<Sketch>groupByKey(
                some ->
                    some.flatMap(
                        sketch ->
                            IntStream.of(finder.get().keys(sketch))
                                .mapToObj(key -> new Keyed<>(key, sketch))))
            .mapPartitions(
                some -> some.flatMap(alike -> finder.get().linksAmong(alike.value()).stream()))
            .<Link>groupByKey(
                links -> links.map(link -> new Keyed<>(Long.hashCode(link.copy()) >>> 1, link)))
            .mapPartitions(some -> some.flatMap(links -> lowest(links.value())))
            .collect());
  }

  /** Only the lowest link of each copy counts, so only that goes to the driver. */
  private static Stream<Link> lowest(List<Link> links) {
    return links.stream()
        .collect(Collectors.toMap(Link::copy, Link::of, Math::min))
        .entrySet()
        .stream()
        .map(link -> new Link(link.getKey(), link.getValue()));
  }

  private static Stream<Row> rows(Stream<Block> blocks) {
    return blocks.flatMap(block -> block.rows.stream());
  }

  private static long group(Row row, Map<Long, Long> groups) {
    return groups.getOrDefault(row.sketch().content(), row.sketch().content());
  }

  private static Stream<Row> join(List<Row> rows, Map<Long, Long> groups) {
    Map<Long, List<Row>> byGroup =
        rows.stream().collect(Collectors.groupingBy(row -> group(row, groups)));
    return byGroup.values().stream().flatMap(Copies::join);
  }

  private static Stream<Row> join(List<Row> alike) {
    Map<Boolean, List<Row>> byStock =
        alike.stream()
            .collect(Collectors.partitioningBy(row -> row.sketch().isStockPhrase(alike.size())));
    List<Row> copies = byStock.getOrDefault(false, List.of());
    return Stream.concat(
        byStock.getOrDefault(true, List.of()).stream().map(row -> row.asCopyOf(row, 1)),
        copies.isEmpty() ? Stream.empty() : asCopies(copies));
  }

  private static Stream<Row> asCopies(List<Row> group) {
    Row oldest =
        Collections.min(group, Comparator.comparingLong(Row::recency).thenComparing(Row.ORDER));
    Long2IntOpenHashMap repeats = new Long2IntOpenHashMap();
    group.forEach(row -> repeats.addTo(repeatKey(row), 1));
    int most = Collections.max(repeats.values());
    return group.stream().map(row -> row.asCopyOf(oldest, most));
  }

  private static long repeatKey(Row row) {
    return RowFacts.repeatKey(0, row.tags(), 0, row.tags().length);
  }
}
