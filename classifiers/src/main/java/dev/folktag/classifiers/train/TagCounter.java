package dev.folktag.classifiers.train;

import dev.folktag.core.features.SparseMatrix;
import java.util.Arrays;
import java.util.List;

/** Collects documents' tags as they are spelled. */
final class TagCounter {
  private final NameCounts spellings = new NameCounts();
  private final SparseMatrix.Builder rows = new SparseMatrix.Builder();

  void add(List<String> tags) {
    for (String tag : tags) {
      int id = spellings.names().add(tag);
      spellings.count(id, 1);
      rows.add(id, 1);
    }
    rows.endRow();
  }

  NameCounts spellings() {
    return spellings;
  }

  /** Returns each document's tags, once their spellings have been merged. */
  SparseMatrix labels(MergedTags tags) {
    SparseMatrix spelled = rows.build(spellings.names().size());
    SparseMatrix.Builder labels = new SparseMatrix.Builder(spelled.entryCount());
    int[] lastRow = new int[tags.names().size()];
    Arrays.fill(lastRow, -1);
    for (int row = 0; row < spelled.rowCount(); row++) {
      for (int i = spelled.start(row); i < spelled.end(row); i++) {
        int tag = tags.tagOf()[spelled.columns()[i]];
        if (tag >= 0 && lastRow[tag] != row) {
          lastRow[tag] = row;
          labels.add(tag, 1);
        }
      }
      labels.endRow();
    }
    return labels.build(lastRow.length);
  }
}
