package dev.folktag.classifiers.model;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import dev.folktag.core.support.Workers;
import java.util.List;
import java.util.function.IntConsumer;

/** Finds the tags that a document mentions: those whose name's words it has all of. */
public final class TagNameIndex {
  private static final int ROWS_PER_TASK = 1 << 13;

  private final SparseMatrix words;
  private final SparseMatrix tagsByFirstWord;

  /** Takes a row of features for each tag, the rarest first. */
  public TagNameIndex(SparseMatrix words) {
    this.words = words;
    SparseMatrix.Builder first = new SparseMatrix.Builder();
    for (int tag = 0; tag < words.rowCount(); tag++) {
      if (length(tag) > 0) {
        first.add(words.columns()[words.start(tag)], 1);
      }
      first.endRow();
    }
    tagsByFirstWord = first.build(words.columnCount()).transpose();
  }

  /** Returns the features of each tag's name. */
  public SparseMatrix words() {
    return words;
  }

  public int length(int tag) {
    return words.end(tag) - words.start(tag);
  }

  /**
   * Returns the share of the words of a tag's name that a document has: 1 if it mentions the tag.
   */
  public float share(int tag, FeatureRow row) {
    int present = 0;
    for (int i = words.start(tag), end = words.end(tag); i < end; i++) {
      present += row.contains(words.columns()[i]) ? 1 : 0;
    }
    return present == 0 ? 0 : (float) present / length(tag);
  }

  /** Returns the document's value for the rarest word of a name that has words. */
  public float prominence(int tag, FeatureRow row) {
    return row.valueOf(words.columns()[words.start(tag)]);
  }

  public void forEachMentioned(FeatureRow row, IntConsumer action) {
    for (int i = 0; words.entryCount() > 0 && i < row.size(); i++) {
      int feature = row.feature(i);
      for (int j = tagsByFirstWord.start(feature); j < tagsByFirstWord.end(feature); j++) {
        int tag = tagsByFirstWord.columns()[j];
        if (share(tag, row) == 1) {
          action.accept(tag);
        }
      }
    }
  }

  /** Returns the tags that each document mentions. */
  public SparseMatrix mentions(SparseMatrix documents, Workers workers) {
    int rows = documents.rowCount();
    if (words.entryCount() == 0) {
      return new SparseMatrix(words.rowCount(), new int[rows + 1], new int[0], new float[0]);
    }
    List<SparseMatrix> parts =
        workers.mapRanges(rows, ROWS_PER_TASK, (from, to) -> mentions(documents, from, to));
    return SparseMatrix.stack(words.rowCount(), parts);
  }

  private SparseMatrix mentions(SparseMatrix documents, int from, int to) {
    SparseMatrix.Builder found = new SparseMatrix.Builder();
    FeatureRow row = new FeatureRow();
    for (int document = from; document < to; document++) {
      row.clear();
      for (int i = documents.start(document); i < documents.end(document); i++) {
        row.add(documents.columns()[i], 1);
      }
      forEachMentioned(row, tag -> found.add(tag, 1));
      found.endRow();
    }
    return found.build(words.rowCount());
  }
}
