package dev.folktag.hierarchy;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.support.Workers;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * What each tag's documents are about: the few features in which their mean differs most from the
 * corpus's. Taking the difference removes what all documents share, which in embeddings is a lot.
 */
final class Centroids implements RowSums.Source {
  private static final int FEATURES_PER_TAG = 32;
  private static final int DOCUMENTS_PER_TAG = 32;
  private static final int CORPUS_SAMPLE = 1000;

  private final SparseMatrix documentsByTag;
  private final SparseMatrix features;
  private final int corpusSample;
  private final float[] corpusSums;
  private final int[] sampleFrequencies;

  /** A feature's weight, by the number of sampled documents that have it. */
  private final float[] weightByFrequency;

  private Centroids(SparseMatrix documentsByTag, SparseMatrix features) {
    this.documentsByTag = documentsByTag;
    this.features = features;
    int[] sample = corpusRows(features.rowCount());
    corpusSample = sample.length;
    corpusSums = new float[features.columnCount()];
    sampleFrequencies = new int[features.columnCount()];
    boolean counts = false;
    for (int row : sample) {
      float scale = inverseLength(row);
      addToCorpus(row, scale);
      counts |= scale > 0 && Math.abs(scale - 1) > 0.01;
    }
    // Unit rows are weighted already. Counts need an idf, or the commonest words would decide.
    weightByFrequency = new float[corpusSample + 1];
    for (int frequency = 0; frequency <= corpusSample; frequency++) {
      weightByFrequency[frequency] =
          counts ? (float) StrictMath.log((corpusSample + 2.0) / (frequency + 1)) : 1;
    }
  }

  /** Returns a row for each tag, of no set length. */
  static SparseMatrix of(SparseMatrix documentsByTag, SparseMatrix features, Workers workers) {
    return RowSums.matrix(
        documentsByTag.rowCount(),
        features.columnCount(),
        FEATURES_PER_TAG,
        workers,
        new Centroids(documentsByTag, features));
  }

  /** Returns the documents whose features {@link #of} reads, ascending. */
  static int[] rowsRead(SparseMatrix documentsByTag) {
    BitSet read = new BitSet();
    IntStream.of(corpusRows(documentsByTag.columnCount())).forEach(read::set);
    for (int tag = 0; tag < documentsByTag.rowCount(); tag++) {
      IntStream.of(tagRows(documentsByTag, tag)).forEach(read::set);
    }
    return read.stream().toArray();
  }

  private static int[] corpusRows(int documents) {
    return spread(CORPUS_SAMPLE, documents);
  }

  private static int[] tagRows(SparseMatrix documentsByTag, int tag) {
    int start = documentsByTag.start(tag);
    int[] rows = spread(DOCUMENTS_PER_TAG, documentsByTag.end(tag) - start);
    for (int i = 0; i < rows.length; i++) {
      rows[i] = documentsByTag.columns()[start + rows[i]];
    }
    return rows;
  }

  @Override
  public void fill(int tag, RowSums sums) {
    int[] sample = tagRows(documentsByTag, tag);
    for (int row : sample) {
      sums.addRow(features, row, inverseLength(row) / sample.length);
    }
    for (int i = 0, end = sums.size(); i < end; i++) {
      int feature = sums.column(i);
      float difference = sums.get(feature) - corpusSums[feature] / corpusSample;
      sums.set(feature, difference * weightByFrequency[sampleFrequencies[feature]]);
    }
  }

  private void addToCorpus(int row, float scale) {
    int[] columns = features.columns();
    float[] values = features.values();
    for (int entry = features.start(row), end = features.end(row); entry < end; entry++) {
      corpusSums[columns[entry]] += scale * values[entry];
      sampleFrequencies[columns[entry]]++;
    }
  }

  /** Returns what scales a row to unit length, or 0 if it has next to none. */
  private float inverseLength(int row) {
    float[] values = features.values();
    float squares = 0;
    for (int entry = features.start(row), end = features.end(row); entry < end; entry++) {
      squares += values[entry] * values[entry];
    }
    return squares > 0 ? (float) (1 / StrictMath.sqrt(squares)) : 0;
  }

  /** Returns at most so many evenly spaced positions among {@code total}. */
  private static int[] spread(int most, int total) {
    int[] positions = new int[Math.min(most, total)];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (int) ((long) i * total / positions.length);
    }
    return positions;
  }
}
