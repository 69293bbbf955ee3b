package dev.folktag.classifiers.input;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Vocabulary;
import java.util.Arrays;
import java.util.List;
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
    MergedTags tags = MergedTags.of(spellings, spelled.columnSizes(), key);
    return new Tags(
        tags.names(), merged(spelled, tags.tagOf(), tags.names().size()), tags.spellings());
  }

  private static SparseMatrix merged(SparseMatrix spelled, int[] tagOf, int tags) {
    SparseMatrix.Builder labels = new SparseMatrix.Builder(spelled.entryCount());
    int[] lastRow = new int[tags];
    Arrays.fill(lastRow, -1);
    for (int row = 0; row < spelled.rowCount(); row++) {
      for (int i = spelled.start(row); i < spelled.end(row); i++) {
        int tag = tagOf[spelled.columns()[i]];
        if (tag >= 0 && lastRow[tag] != row) {
          lastRow[tag] = row;
          labels.add(tag, 1);
        }
      }
      labels.endRow();
    }
    return labels.build(tags);
  }
}
