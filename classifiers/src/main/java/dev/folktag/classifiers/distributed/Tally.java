package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.internal.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How many documents have each of some names, and which of the names are words of running text. */
public final class Tally {
  private final Vocabulary names = new Vocabulary();
  private final BitSet words = new BitSet();
  private int[] counts = new int[0];

  /** Some of a tally's names, fit to travel. */
  record Part(List<String> names, int[] counts, BitSet words) implements Serializable {}

  public Vocabulary names() {
    return names;
  }

  public BitSet words() {
    return words;
  }

  public int[] counts() {
    return Arrays.copyOf(counts, names.size());
  }

  void add(int id, int documents) {
    counts = IntArrays.grow(counts, names.size());
    counts[id] += documents;
  }

  static Tally sum(List<Part> parts) {
    Tally sum = new Tally();
    for (Part part : parts) {
      for (int i = 0; i < part.counts.length; i++) {
        int id = sum.names.add(part.names.get(i));
        sum.add(id, part.counts[i]);
        if (part.words.get(i)) {
          sum.words.set(id);
        }
      }
    }
    return sum;
  }

  /** Returns the names that pass a test, the commonest first, whatever order they came in. */
  Tally sorted(Predicate<String> wanted) {
    String[] spelled =
        IntStream.range(0, names.size()).mapToObj(names::name).toArray(String[]::new);
    int[] ids = IntStream.range(0, spelled.length).filter(id -> wanted.test(spelled[id])).toArray();
    IntArrays.quickSort(
        ids,
        (a, b) ->
            counts[a] != counts[b] ? counts[b] - counts[a] : spelled[a].compareTo(spelled[b]));
    return sum(List.of(part(ids)));
  }

  Part part(IntPredicate wanted) {
    return part(IntStream.range(0, names.size()).filter(wanted).toArray());
  }

  /** Cuts the names into parts by their hashes. */
  List<Part> split(int parts) {
    List<IntArrayList> ids = Stream.generate(IntArrayList::new).limit(parts).toList();
    for (int id = 0; id < names.size(); id++) {
      ids.get(Math.floorMod(Seeds.derive(0, names.name(id)), parts)).add(id);
    }
    return ids.stream().map(some -> part(some.toIntArray())).toList();
  }

  private Part part(int[] ids) {
    BitSet areWords = new BitSet();
    for (int i = 0; i < ids.length; i++) {
      areWords.set(i, words.get(ids[i]));
    }
    return new Part(
        IntStream.of(ids).mapToObj(names::name).toList(), Ints.gather(counts, ids), areWords);
  }
}
