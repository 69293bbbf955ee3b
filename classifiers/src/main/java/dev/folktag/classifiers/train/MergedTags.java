package dev.folktag.classifiers.train;

import dev.folktag.core.internal.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Tags in the order of their identities, once the spellings that are one tag have been merged.
 *
 * @param names each one's commonest spelling, or of those the first in alphabetical order
 * @param spellings the ways in which each was written
 * @param tagOf for each spelling's id, its tag, or -1 if its identity is empty
 */
public record MergedTags(List<String> names, List<List<String>> spellings, int[] tagOf) {
  static MergedTags of(
      NameCounts counted, UnaryOperator<String> key, UnaryOperator<String> rename) {
    Vocabulary spellings = counted.names();
    int[] uses = counted.counts();
    Map<String, List<Integer>> variants = new TreeMap<>();
    for (int id = 0; id < spellings.size(); id++) {
      variants.computeIfAbsent(key.apply(spellings.name(id)), unseen -> new ArrayList<>()).add(id);
    }
    variants.remove("");
    int[] tagOf = new int[spellings.size()];
    Arrays.fill(tagOf, -1);
    List<String> names = new ArrayList<>();
    List<List<String>> written = new ArrayList<>();
    for (List<Integer> ids : variants.values()) {
      ids.forEach(id -> tagOf[id] = names.size());
      Comparator<Integer> byUses = Comparator.comparingInt(id -> -uses[id]);
      names.add(
          rename.apply(
              spellings.name(Collections.min(ids, byUses.thenComparing(spellings::name)))));
      written.add(ids.stream().map(spellings::name).toList());
    }
    return new MergedTags(List.copyOf(names), written, tagOf);
  }

  /** Returns the spellings of each tag that was written in more than one way. */
  public Map<String, List<String>> merged() {
    Map<String, List<String>> merged = new LinkedHashMap<>();
    IntStream.range(0, names.size())
        .filter(tag -> spellings.get(tag).size() > 1)
        .forEach(tag -> merged.put(names.get(tag), spellings.get(tag)));
    return Collections.unmodifiableMap(merged);
  }
}
