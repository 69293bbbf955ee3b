package dev.folktag.eval.split;

import dev.folktag.core.FolktagException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;

/** Deals groups of documents to folds: the largest first, each to the fold that has least. */
final class FoldAssignment {
  private FoldAssignment() {}

  /** Returns each document's fold, given its group's key. */
  static int[] assign(List<?> names, int k, long seed) {
    List<List<Integer>> groups = groups(names);
    if (groups.size() < k) {
      String what = groups.size() == names.size() ? " documents" : " groups of documents";
      throw new FolktagException(k + " folds need at least " + k + what + ", not " + groups.size());
    }
    Collections.shuffle(groups, new Random(seed));
    groups.sort(Comparator.comparingInt(group -> -group.size()));

    int[] sizes = new int[k];
    PriorityQueue<Integer> smallest =
        new PriorityQueue<>(
            Comparator.<Integer>comparingInt(fold -> sizes[fold]).thenComparingInt(fold -> fold));
    IntStream.range(0, k).forEach(smallest::add);
    int[] folds = new int[names.size()];
    for (List<Integer> group : groups) {
      int fold = smallest.remove();
      group.forEach(position -> folds[position] = fold);
      sizes[fold] += group.size();
      smallest.add(fold);
    }
    return folds;
  }

  /** Returns the positions that have each key. */
  static List<List<Integer>> groups(List<?> keys) {
    Map<Object, List<Integer>> groups = new LinkedHashMap<>();
    for (int position = 0; position < keys.size(); position++) {
      groups.computeIfAbsent(keys.get(position), key -> new ArrayList<>()).add(position);
    }
    return new ArrayList<>(groups.values());
  }
}
