package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.cluster.Keyed;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.core.internal.NearCopies;
import dev.folktag.core.internal.NearCopies.Link;
import dev.folktag.core.internal.Sketch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds near copies on a cluster, and gives their rows the facts that they have on one machine. */
final class Copies {

  private Copies() {}

  /**
   * Returns the same rows, regrouped so that near copies share their facts.
   *
   * @param sampled the share of the rows from which the driver learns what text is commonplace
   * @param alikeIds whether ids are nearly all the same, so that fingerprints must replace them
   */
  static Partitioned<Block> join(
      Partitioned<Block> blocks, int tags, double sampled, boolean alikeIds) {

    Shared<Map<Long, Long>> groups = blocks.broadcast(groups(blocks, sampled));
    return blocks
        .<Row>groupByKey(
            some ->
                rows(some)
                    .map(row -> new Keyed<>(Long.hashCode(group(row, groups.get())) >>> 1, row)))
        .mapPartitions(
            some ->
                Block.cut(
                    some.flatMap(alike -> join(alike.value(), groups.get(), alikeIds)), tags));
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
    return blocks.flatMap(block -> block.rows().stream());
  }

  private static long group(Row row, Map<Long, Long> groups) {
    return groups.getOrDefault(row.sketch().content(), row.sketch().content());
  }

  /** Takes rows whose groups have one hash, which is nearly always one group. */
  private static Stream<Row> join(List<Row> rows, Map<Long, Long> groups, boolean alikeIds) {
    Map<Long, List<Row>> byGroup =
        rows.stream().sorted(Row.ORDER).collect(Collectors.groupingBy(row -> group(row, groups)));
    List<Row> joined = new ArrayList<>();
    for (List<Row> alike : byGroup.values()) {
      List<Row> copies = new ArrayList<>();
      for (Row row : alike) {
        Row named = row.with(alikeIds ? row.facts().withId(row.fingerprint()) : row.facts());
        (row.sketch().isStockPhrase(alike.size()) ? joined : copies).add(named);
      }
      if (!copies.isEmpty()) {
        Iterator<DocumentFacts> facts =
            DocumentFacts.asCopies(copies.stream().map(Row::facts).toList()).iterator();
        copies.forEach(row -> joined.add(row.with(facts.next())));
      }
    }
    return joined.stream();
  }
}
