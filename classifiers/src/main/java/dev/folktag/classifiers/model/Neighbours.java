package dev.folktag.classifiers.model;

import dev.folktag.core.features.SparseMatrix;

/**
 * The training documents themselves, so that those nearest to a new one can vote on its tags. They
 * see combinations of words that no linear classifier can.
 *
 * @param byFeature for each feature, its value in each document, whose length is 1
 */
public record Neighbours(SparseMatrix byFeature, SparseMatrix labels) {

  /** A commoner feature costs much time and says little about who is near. */
  private static final int MOST_DOCUMENTS_PER_FEATURE = 10_000;

  public static Neighbours of(SparseMatrix features, SparseMatrix labels) {
    int[] frequencies = features.columnSizes();
    SparseMatrix.Builder unit = new SparseMatrix.Builder(features.entryCount());
    for (int row = 0; row < features.rowCount(); row++) {
      double squares = 0;
      for (int i = features.start(row); i < features.end(row); i++) {
        squares += (double) features.values()[i] * features.values()[i];
      }
      for (int i = features.start(row); squares > 0 && i < features.end(row); i++) {
        if (frequencies[features.columns()[i]] <= MOST_DOCUMENTS_PER_FEATURE) {
          unit.add(features.columns()[i], (float) (features.values()[i] / Math.sqrt(squares)));
        }
      }
      unit.endRow();
    }
    return new Neighbours(unit.build(features.columnCount()).transpose(), labels);
  }
}
