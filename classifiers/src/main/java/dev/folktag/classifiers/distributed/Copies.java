package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.cluster.Keyed;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.core.support.NearCopies;
import dev.folktag.core.support.Sketch;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds near copies on a cluster, and gives their rows the facts that they have on one machine. */
final class Copies {
  private static final int SLICES_PER_PARTITION = 16;

  private Copies() {}

  /** Returns the same rows, in other blocks. */
  static Partitioned<Block> join(Partitioned<Block> blocks, Block empty, int documents) {
    int slices = SLICES_PER_PARTITION * blocks.partitions();
    Shared<Long2LongOpenHashMap> groups = blocks.broadcast(groups(blocks, slices, documents));
    return blocks
        .<Row>groupByKey(
            some ->
                rows(some)
                    .map(row -> new Keyed<>(Math.floorMod(group(row, groups.get()), slices), row)))
        .mapPartitions(some -> some.map(slice -> empty.with(join(slice.value(), groups.get()))));
  }

  private static Long2LongOpenHashMap groups(Partitioned<Block> blocks, int slices, int documents) {
    Partitioned<Sketch> sketches = blocks.mapPartitions(some -> rows(some).map(Row::sketch));
    List<Sketch> sample =
        sketches
            .mapPartitions(some -> some.filter(sketch -> NearCopies.isSampled(sketch, documents)))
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
            .collect());
  }

  private static Stream<Row> rows(Stream<Block> blocks) {
    return blocks.flatMap(block -> block.rows.stream());
  }

  private static long group(Row row, Long2LongOpenHashMap groups) {
    return groups.getOrDefault(row.sketch().content(), row.sketch().content());
  }

  private static Stream<Row> join(List<Row> rows, Long2LongOpenHashMap groups) {
    Map<Long, List<Row>> byGroup =
        rows.stream().collect(Collectors.groupingBy(row -> group(row, groups)));
    return byGroup.values().stream().flatMap(Copies::join);
  }

  private static Stream<Row> join(List<Row> group) {
    Row oldest =
        Collections.min(group, Comparator.comparingLong(Row::recency).thenComparing(Row.ORDER));
    Long2IntOpenHashMap repeats = new Long2IntOpenHashMap();
    group.forEach(row -> repeats.addTo(repeatKey(row), 1));
    return group.stream().map(row -> row.asCopyOf(oldest, repeats.get(repeatKey(row))));
  }

  private static long repeatKey(Row row) {
    return RowFacts.repeatKey(0, row.tags(), 0, row.tags().length);
  }
}
