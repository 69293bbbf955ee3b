package dev.folktag.classifiers.score;

import dev.folktag.classifiers.model.Neighbours;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.FeatureRow;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;

/** The nearest training documents' vote on one document after another. For one thread. */
final class NeighbourVote {
  private final SparseMatrix byFeature;
  private final SparseMatrix labels;
  private final int most;
  private final float[] similarities;
  private final IntArrayList touched = new IntArrayList();
  private final LongHeapPriorityQueue nearest = new LongHeapPriorityQueue();

  /** Each tag's share of the vote. */
  final FeatureRow shares = new FeatureRow();

  /** The cosine of the nearest document. */
  float closest;

  NeighbourVote(Neighbours neighbours, int most) {
    byFeature = neighbours.byFeature();
    labels = neighbours.labels();
    this.most = most;
    similarities = new float[labels.rowCount()];
  }

  void take(FeatureRow row) {
    double length = findNearest(row);
    long[] voters = new long[nearest.size()];
    double total = 1e-3;
    for (int i = 0; i < voters.length; i++) {
      voters[i] = nearest.dequeueLong();
      total += weight(voters[i], length);
    }
    closest = voters.length == 0 ? 0 : (float) cosine(voters[voters.length - 1], length);
    shares.clear();
    for (long voter : voters) {
      for (int i = labels.start((int) voter); i < labels.end((int) voter); i++) {
        shares.add(labels.columns()[i], (float) (weight(voter, length) / total));
      }
    }
  }

  private static double cosine(long voter, double length) {
    return Float.intBitsToFloat((int) (voter >>> 32)) / length;
  }

  private static double weight(long voter, double length) {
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
      if (similarities[document] > 0 && (nearest.size() < most || entry > nearest.firstLong())) {
        nearest.enqueue(entry);
        if (nearest.size() > most) {
          nearest.dequeueLong();
        }
      }
      similarities[document] = 0;
    }
    touched.clear();
    return Math.sqrt(squares);
  }
}
