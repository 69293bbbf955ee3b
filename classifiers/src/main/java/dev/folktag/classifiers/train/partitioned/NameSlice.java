package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.train.NameCounts;
import dev.folktag.core.internal.Seeds;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some of the names of a {@link NameCounts}, fit to travel. */
record NameSlice(List<String> names, int[] counts, BitSet words) implements Serializable {
  /** Takes the names with some ids, in that order. */
  static NameSlice of(IntFunction<String> names, int[] counts, BitSet words, int[] ids) {
    BitSet areWords = new BitSet();
    IntStream.range(0, ids.length).filter(i -> words.get(ids[i])).forEach(areWords::set);
    return new NameSlice(
        IntStream.of(ids).mapToObj(names).toList(), Ints.gather(counts, ids), areWords);
  }

  /** Sums some slices into one. */
  static NameSlice merge(List<NameSlice> slices) {
    NameCounts all = sum(slices);
    return of(all.names()::name, all.counts(), all.words(), Ints.range(all.names().size()));
  }

  /** Cuts names into slices by their hashes. */
  static List<NameSlice> split(NameCounts all, int slices) {
    List<IntArrayList> ids = Stream.generate(IntArrayList::new).limit(slices).toList();
    for (int id = 0; id < all.names().size(); id++) {
      ids.get(Math.floorMod(Seeds.derive(0, all.names().name(id)), slices)).add(id);
    }
    int[] counts = all.counts();
    return ids.stream()
        .map(some -> of(all.names()::name, counts, all.words(), some.toIntArray()))
        .toList();
  }

  private static NameCounts sum(List<NameSlice> slices) {
    NameCounts sum = new NameCounts();
    for (NameSlice slice : slices) {
      for (int i = 0; i < slice.counts.length; i++) {
        int id = sum.names().add(slice.names.get(i));
        sum.count(id, slice.counts[i]);
        sum.words().set(id, sum.words().get(id) || slice.words.get(i));
      }
    }
    return sum;
  }

  /** Sums the names that pass a test, the commonest first, whatever order they came in. */
  static NameCounts sortedSum(List<NameSlice> slices, Predicate<String> wanted) {
    NameSlice all = merge(slices);
    int[] ids =
        IntStream.range(0, all.counts.length)
            .filter(id -> wanted.test(all.names.get(id)))
            .toArray();
    IntArrays.quickSort(
        ids,
        (a, b) ->
            all.counts[a] != all.counts[b]
                ? all.counts[b] - all.counts[a]
                : all.names.get(a).compareTo(all.names.get(b)));
    return sum(List.of(of(all.names::get, all.counts, all.words, ids)));
  }

  NameSlice keep(int floor, Set<String> exempt) {
    return of(
        names::get,
        counts,
        words,
        IntStream.range(0, counts.length)
            .filter(id -> counts[id] >= floor || exempt.contains(names.get(id)))
            .toArray());
  }
}
