package dev.folktag.classifiers.input;

import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import dev.folktag.core.features.SparseMatrix;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The length of a model's dense vectors. One of another length is from another embedding, and would
 * get tags that mean nothing. Sparse vectors have no length: an index that is new is a new word.
 *
 * @param count the length, or 0 if the vectors are sparse
 */
record Dimensions(int count) {
  static final Dimensions ANY = new Dimensions(0);

  private static final int FEWEST = 4;
  private static final double DENSE = 0.9;

  /** A vector does not list its zeros, and this many at its end could be chance. */
  private static final int LAST_ZEROS = 8;

  /** Finds them from how many of the training vectors had each index. */
  static Dimensions of(FeatureSpace features) {
    int size = features.vocabulary().size();
    if (!(features.extractor() instanceof ReadyVectors)) {
      return ANY;
    }
    double filled = 0;
    for (int id = 0; id < size && filled >= DENSE * id - LAST_ZEROS; id++) {
      filled += StrictMath.exp(-features.rarities().of(id));
    }
    if (size < FEWEST || filled < DENSE * size) {
      return ANY;
    }
    int last = IntStream.range(0, size).map(id -> index(features, id)).max().orElseThrow();
    return last < size / DENSE ? new Dimensions(last + 1) : ANY;
  }

  private static int index(FeatureSpace features, int id) {
    return Integer.parseInt(features.vocabulary().name(id));
  }

  /** Refuses training vectors of which nearly all are dense, but not all of one length. */
  static void requireOne(CountedCorpus corpus) {
    SparseMatrix rows = corpus.counts();
    int[] indices = new int[rows.columnCount()];
    Arrays.setAll(indices, id -> Integer.parseInt(corpus.vocabulary().name(id)));
    int[] lengths =
        IntStream.range(0, rows.rowCount())
            .filter(row -> rows.end(row) > rows.start(row))
            .map(row -> denseLength(rows, row, indices))
            .filter(length -> length > LAST_ZEROS)
            .sorted()
            .toArray();
    if (lengths.length > DENSE * rows.rowCount()
        && new Dimensions(lengths[lengths.length - 1]).exceeds(lengths[0])) {
      throw new FolktagException(
          "the vectors have from "
              + lengths[0]
              + " to "
              + lengths[lengths.length - 1]
              + " dimensions, so they are not from one embedding");
    }
  }

  private static int denseLength(SparseMatrix rows, int row, int[] indices) {
    int last = indices[rows.columns()[rows.end(row) - 1]];
    return rows.end(row) - rows.start(row) > DENSE * last ? last + 1 : 0;
  }

  boolean admit(SparseVector vector) {
    return count == 0
        || vector.size() == 0
        || (length(vector) <= count && !exceeds(length(vector)));
  }

  static long length(SparseVector vector) {
    return vector.index(vector.size() - 1) + 1L;
  }

  private boolean exceeds(long length) {
    return count - length >= Math.max(LAST_ZEROS, count / 8);
  }
}
