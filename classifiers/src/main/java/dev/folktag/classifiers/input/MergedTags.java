package dev.folktag.classifiers.input;

import dev.folktag.core.internal.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * Tags in the order of their identities, once the spellings that are one tag have been merged.
 *
 * @param names each one's commonest spelling, or the first of those
 * @param spellings the ways in which each was written
 * @param tagOf for each spelling's id, its tag, or -1 if its key is empty
 */
public record MergedTags(List<String> names, List<List<String>> spellings, int[] tagOf) {
  /** Merges spellings, given how many documents have each. */
  public static MergedTags of(Vocabulary spellings, int[] uses, UnaryOperator<String> key) {
    Map<String, IntArrayList> variants = new TreeMap<>();
    for (int id = 0; id < spellings.size(); id++) {
      variants.computeIfAbsent(key.apply(spellings.name(id)), unseen -> new IntArrayList()).add(id);
    }
    variants.remove("");
    int[] tagOf = new int[spellings.size()];
    Arrays.fill(tagOf, -1);
    List<String> names = new ArrayList<>();
    List<List<String>> written = new ArrayList<>();
    for (IntArrayList ids : variants.values()) {
      int commonest = ids.getInt(0);
      for (int id : ids.toIntArray()) {
        tagOf[id] = names.size();
        commonest = uses[id] > uses[commonest] ? id : commonest;
      }
      names.add(spellings.name(commonest));
      written.add(ids.intStream().mapToObj(spellings::name).toList());
    }
    return new MergedTags(List.copyOf(names), written, tagOf);
  }
}
