package dev.folktag.classifiers.input;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Collects documents' tags, and merges the spellings that are one tag. */
final class TagCounter {
  private final UnaryOperator<String> key;
  private final Vocabulary spellings = new Vocabulary();
  private final SparseMatrix.Builder rows = new SparseMatrix.Builder();

  /** Tags in the order of their identities, each in its commonest spelling, and who has them. */
  record Tags(List<String> names, SparseMatrix labels, List<List<String>> spellings) {}

  TagCounter(UnaryOperator<String> key) {
    this.key = key;
  }

  void add(List<String> tags) {
    for (String tag : tags) {
      rows.add(spellings.add(tag), 1);
    }
    rows.endRow();
  }

  Tags finish() {
    SparseMatrix spelled = rows.build(spellings.size());
    int[] uses = spelled.columnSizes();
    Map<String, IntArrayList> variants = new TreeMap<>();
    for (int id = 0; id < spellings.size(); id++) {
      variants.computeIfAbsent(key.apply(spellings.name(id)), unseen -> new IntArrayList()).add(id);
    }
    int[] tagOf = new int[spellings.size()];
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
    return new Tags(List.copyOf(names), merged(spelled, tagOf, names.size()), written);
  }

  private static SparseMatrix merged(SparseMatrix spelled, int[] tagOf, int tags) {
    SparseMatrix.Builder labels = new SparseMatrix.Builder(spelled.entryCount());
    int[] lastRow = new int[tags];
    Arrays.fill(lastRow, -1);
    for (int row = 0; row < spelled.rowCount(); row++) {
      for (int i = spelled.start(row); i < spelled.end(row); i++) {
        int tag = tagOf[spelled.columns()[i]];
        if (lastRow[tag] != row) {
          lastRow[tag] = row;
          labels.add(tag, 1);
        }
      }
      labels.endRow();
    }
    return labels.build(tags);
  }
}
