package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.features.SparseMatrix;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The documents under one node, copied side by side with their features renumbered, so that a
 * learner's arrays are no larger than the node needs.
 *
 * @param documents the corpus's row for each row here, ascending
 * @param features the model's id for each column here
 */
public record NodeRows(
    SparseMatrix rows,
    int[] documents,
    int[] features,
    float[] weights,
    int[] keys,
    long[] recency) {
  /**
   * Gathers a node's documents, or a sample if they have too many features between them.
   *
   * @param children the corpus's rows under each child, ascending
   * @param numbers scratch space with a zero for every feature, which is left so
   */
  static NodeRows gather(
      Dataset corpus,
      float[] weights,
      int[] documents,
      List<int[]> children,
      long mostEntries,
      int[] numbers) {
    SparseMatrix all = corpus.features();
    long entries = 0;
    for (int document : documents) {
      entries += all.end(document) - all.start(document);
    }
    if (entries <= mostEntries) {
      return copy(corpus, documents, Ints.gather(weights, documents), numbers);
    }
    long[] sizes = children.stream().mapToLong(child -> child.length).toArray();
    BitSet underAChild = new BitSet();
    children.forEach(child -> Arrays.stream(child).forEach(underAChild::set));
    int childless = documents.length - underAChild.cardinality();
    NodeSample sample =
        NodeSample.of(documents.length, sizes, childless, (double) mostEntries / entries);
    float[] standsFor = sample.standsFor(corpus.facts(), documents, children);
    int[] taken = IntStream.range(0, documents.length).filter(i -> standsFor[i] > 0).toArray();
    return ofSample(
        corpus,
        weights,
        Ints.gather(documents, taken),
        Ints.gather(standsFor, taken),
        sample,
        numbers);
  }

  /** Gathers the rows that a sample has taken, given how many each stands for. */
  public static NodeRows ofSample(
      Dataset corpus,
      float[] all,
      int[] taken,
      float[] standsFor,
      NodeSample sample,
      int[] numbers) {
    float[] weights = Ints.gather(all, taken);
    // As in a smaller corpus, a row counts for 1 on average.
    for (int i = 0; i < taken.length; i++) {
      weights[i] *= standsFor[i] * taken.length / sample.documents();
    }
    return copy(corpus, taken, weights, numbers);
  }

  private static NodeRows copy(Dataset corpus, int[] documents, float[] weights, int[] numbers) {
    SparseMatrix rows = corpus.features().select(documents);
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
        weights,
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
