package dev.folktag.classifiers.rank;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.io.IOException;

/**
 * The training documents themselves, so that those nearest to a new one can vote on its tags. They
 * see combinations of words that no linear classifier can.
 *
 * @param byFeature for each feature, its value in each document, whose length is 1
 */
public record Neighbours(SparseMatrix byFeature, SparseMatrix labels) {
  private static final int VOTERS = 50;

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

  void write(SectionWriter out) throws IOException {
    out.writeMatrix(labels);
    out.writeMatrix(byFeature);
  }

  static Neighbours read(SectionReader in, int features, int tags) throws IOException {
    SparseMatrix labels = in.readMatrix(tags);
    SparseMatrix byFeature = in.readMatrix(labels.rowCount());
    SectionReader.require(byFeature.rowCount() == features, "its documents lack features");
    return new Neighbours(byFeature, labels);
  }

  /** The vote on one document after another. For one thread. */
  final class Vote {
    private final float[] similarities = new float[labels.rowCount()];
    private final IntArrayList touched = new IntArrayList();
    private final LongHeapPriorityQueue nearest = new LongHeapPriorityQueue();

    /** Each tag's share of the vote. */
    final FeatureRow shares = new FeatureRow();

    /** The cosine of the nearest document. */
    float closest;

    void take(FeatureRow row) {
      double length = findNearest(row);
      long[] voters = new long[nearest.size()];
      double total = 1e-3;
      for (int i = 0; i < voters.length; i++) {
        voters[i] = nearest.dequeueLong();
        total += say(voters[i], length);
      }
      closest = voters.length == 0 ? 0 : (float) cosine(voters[voters.length - 1], length);
      shares.clear();
      for (long voter : voters) {
        for (int i = labels.start((int) voter); i < labels.end((int) voter); i++) {
          shares.add(labels.columns()[i], (float) (say(voter, length) / total));
        }
      }
    }

    private static double cosine(long voter, double length) {
      return Float.intBitsToFloat((int) (voter >>> 32)) / length;
    }

    private static double say(long voter, double length) {
      double cosine = cosine(voter, length);
      return cosine * cosine * cosine;
    }

    /** Queues the nearest documents, each under its dot product, and returns the row's length. */
    private double findNearest(FeatureRow row) {
      double squares = 0;
      for (int i = 0; i < row.size(); i++) {
        float value = row.value(i);
        squares += (double) value * value;
        for (int j = byFeature.start(row.feature(i)), end = byFeature.end(row.feature(i));
            j < end;
            j++) {
          int document = byFeature.columns()[j];
          if (similarities[document] == 0) {
            touched.add(document);
          }
          similarities[document] += value * byFeature.values()[j];
        }
      }
      for (int i = 0; i < touched.size(); i++) {
        int document = touched.getInt(i);
        long entry = (long) Float.floatToIntBits(similarities[document]) << 32 | document;
        if (similarities[document] > 0
            && (nearest.size() < VOTERS || entry > nearest.firstLong())) {
          nearest.enqueue(entry);
          if (nearest.size() > VOTERS) {
            nearest.dequeueLong();
          }
        }
        similarities[document] = 0;
      }
      touched.clear();
      return Math.sqrt(squares);
    }
  }
}
