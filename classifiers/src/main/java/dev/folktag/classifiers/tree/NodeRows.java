package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Problem;
import dev.folktag.core.features.SparseMatrix;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The documents under one node, copied side by side with their features renumbered, so that a
 * learner's arrays are no larger than the node needs.
 *
 * @param documents the corpus's row for each row here, ascending
 * @param features the model's id for each column here
 */
record NodeRows(SparseMatrix rows, int[] documents, int[] features) {
  /** {@code numbers} is scratch space with a zero for every feature, and is left so. */
  static NodeRows gather(SparseMatrix corpus, int[] documents, int[] numbers) {
    int[] offsets = new int[documents.length + 1];
    for (int row = 0; row < documents.length; row++) {
      offsets[row + 1] = offsets[row] + corpus.end(documents[row]) - corpus.start(documents[row]);
    }
    int[] columns = new int[offsets[documents.length]];
    float[] values = new float[columns.length];
    IntArrayList features = new IntArrayList();
    for (int row = 0; row < documents.length; row++) {
      int start = corpus.start(documents[row]);
      int length = offsets[row + 1] - offsets[row];
      System.arraycopy(corpus.columns(), start, columns, offsets[row], length);
      System.arraycopy(corpus.values(), start, values, offsets[row], length);
    }
    for (int i = 0; i < columns.length; i++) {
      if (numbers[columns[i]] == 0) {
        features.add(columns[i]);
        numbers[columns[i]] = features.size();
      }
      columns[i] = numbers[columns[i]] - 1;
    }
    int[] ids = features.toIntArray();
    for (int feature : ids) {
      numbers[feature] = 0;
    }
    return new NodeRows(new SparseMatrix(ids.length, offsets, columns, values), documents, ids);
  }

  /** Poses the problem of some children, each given as the corpus's rows under it, ascending. */
  Problem problem(List<int[]> children, int vocabularySize, long seed) {
    List<int[]> positives = new ArrayList<>();
    for (int[] child : children) {
      int[] local = new int[child.length];
      for (int i = 0, from = 0; i < local.length; i++) {
        local[i] = Arrays.binarySearch(documents, from, documents.length, child[i]);
        from = local[i] + 1;
      }
      positives.add(local);
    }
    return new Problem(rows, positives, vocabularySize, seed);
  }
}
