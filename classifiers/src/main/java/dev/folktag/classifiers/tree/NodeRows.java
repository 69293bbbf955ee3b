package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.features.SparseMatrix;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/**
 * The documents under one node, copied side by side with their features renumbered, so that a
 * learner's arrays are no larger than the node needs.
 *
 * @param documents the corpus's row for each row here, ascending
 * @param features the model's id for each column here
 */
record NodeRows(
    SparseMatrix rows,
    int[] documents,
    int[] features,
    float[] weights,
    int[] keys,
    long[] recency) {
  /** {@code numbers} is scratch space with a zero for every feature, and is left so. */
  static NodeRows gather(WeightedRows corpus, int[] documents, int[] numbers) {
    SparseMatrix rows = corpus.data().features().select(documents);
    int[] columns = rows.columns();
    IntArrayList features = new IntArrayList();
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
    return new NodeRows(
        new SparseMatrix(ids.length, rows.offsets(), columns, rows.values()),
        documents,
        ids,
        Ints.gather(corpus.weights(), documents),
        Ints.gather(corpus.keys(), documents),
        Ints.gather(corpus.recency(), documents));
  }

  /** Poses the problem of some children, each given as the corpus's rows under it, ascending. */
  Problem problem(
      List<int[]> children, int vocabularySize, List<Problem.Totals> ancestors, long seed) {
    List<int[]> positives =
        children.stream().map(child -> Ints.positions(child, documents)).toList();
    return new Problem(rows, positives, weights, keys, recency, vocabularySize, ancestors, seed);
  }

  /** Returns the rows here that are not among the corpus's rows given. */
  int[] without(int[] heldOut) {
    return Ints.complement(Ints.positions(heldOut, documents), documents.length);
  }
}
