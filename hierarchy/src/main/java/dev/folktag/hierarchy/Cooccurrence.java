package dev.folktag.hierarchy;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.partition.Graph;

/**
 * Which tags occur together, as in section 3.4.1 of Wirantono (2009). Only pairs that do occur take
 * time or memory.
 *
 * <p>A document with more than {@value #MAX_TAGS_PER_DOCUMENT} tags is left out: it says little
 * about any two of them, and its pairs could outnumber all the others.
 */
public final class Cooccurrence {
  /** The most tags that a document may have and still be counted. */
  public static final int MAX_TAGS_PER_DOCUMENT = 256;

  /** The edge weight of a similarity of 1, other than the matching count. */
  private static final int RESOLUTION = 10_000;

  private final SparseMatrix tagsByDocument;
  private final SparseMatrix documentsByTag;

  private Cooccurrence(SparseMatrix tagsByDocument) {
    this.tagsByDocument = tagsByDocument;
    documentsByTag = tagsByDocument.transpose();
  }

  /** Indexes a matrix with a row for each document and an entry for each of its tags. */
  public static Cooccurrence of(SparseMatrix labels) {
    int[] offsets = labels.offsets();
    for (int row = 1; row < offsets.length; row++) {
      if (offsets[row] - offsets[row - 1] > MAX_TAGS_PER_DOCUMENT) {
        return new Cooccurrence(withCrowdedRowsEmptied(labels));
      }
    }
    return new Cooccurrence(labels);
  }

  /**
   * Returns the symmetric matrix, tags by tags, of the similarities of different tags that share at
   * least {@code minCount} documents.
   */
  public SparseMatrix similarities(Similarity similarity, int minCount, Workers workers) {
    return strongest(similarity, minCount, Integer.MAX_VALUE, workers);
  }

  /**
   * Returns {@link #similarities} as a graph to partition, with a vertex for each tag. An edge
   * weighs the matching count, or any other similarity in ten-thousandths and at least 1.
   */
  public Graph graph(Similarity similarity, int minCount, Workers workers) {
    SparseMatrix matrix = similarities(similarity, minCount, workers);
    int scale = similarity == Similarity.MATCHING ? 1 : RESOLUTION;
    Graph.Builder graph = Graph.builder(matrix.rowCount());
    for (int tag = 0; tag < matrix.rowCount(); tag++) {
      for (int entry = matrix.start(tag); entry < matrix.end(tag); entry++) {
        int other = matrix.columns()[entry];
        if (tag < other) {
          graph.edge(tag, other, Math.max(1, Math.round(scale * matrix.values()[entry])));
        }
      }
    }
    return graph.build();
  }

  SparseMatrix documentsByTag() {
    return documentsByTag;
  }

  /** Returns {@link #similarities} with only each tag's highest, up to a limit, in its row. */
  public SparseMatrix strongest(Similarity similarity, int minCount, int limit, Workers workers) {
    if (minCount < 1) {
      throw new IllegalArgumentException("minCount must be at least 1, not " + minCount);
    }
    int tags = documentsByTag.rowCount();
    return RowSums.matrix(
        tags,
        tags,
        limit,
        workers,
        (tag, sums) -> {
          countCompanions(tag, sums);
          score(tag, similarity, minCount, sums);
        });
  }

  private void countCompanions(int tag, RowSums sums) {
    for (int entry = documentsByTag.start(tag), end = documentsByTag.end(tag);
        entry < end;
        entry++) {
      sums.countRow(tagsByDocument, documentsByTag.columns()[entry]);
    }
  }

  private void score(int tag, Similarity similarity, int minCount, RowSums sums) {
    for (int i = 0; i < sums.size(); i++) {
      int other = sums.column(i);
      float both = sums.get(other);
      boolean kept = other != tag && both >= minCount;
      sums.set(other, kept ? similarity.of(both, frequency(tag), frequency(other)) : 0);
    }
  }

  private float frequency(int tag) {
    return documentsByTag.end(tag) - documentsByTag.start(tag);
  }

  private static SparseMatrix withCrowdedRowsEmptied(SparseMatrix labels) {
    SparseMatrix.Builder kept = new SparseMatrix.Builder(labels.entryCount());
    for (int row = 0; row < labels.rowCount(); row++) {
      if (labels.end(row) - labels.start(row) <= MAX_TAGS_PER_DOCUMENT) {
        for (int entry = labels.start(row); entry < labels.end(row); entry++) {
          kept.add(labels.columns()[entry], 1);
        }
      }
      kept.endRow();
    }
    return kept.build(labels.columnCount());
  }
}
