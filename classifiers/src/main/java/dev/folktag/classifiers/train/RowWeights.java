package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.DocumentFacts;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much documents count: their own weights, halved for each half-life before the newest date,
 * and scaled. How often a document is repeated says how common its kind is, so repeats count, but
 * only up to a point.
 *
 * @param most the cap on a document's own weight
 * @param scale what makes them 1 on average
 */
public record RowWeights(double most, @Nullable Duration halfLife, long newest, double scale)
    implements Serializable {
  /** No document fades to nothing, which would leave a tag of only old ones unlearned. */
  private static final double LEAST_FADE = 0.01;

  private static final int LIVES_IN_A_GAP = 2;
  private static final int MOST_REPEATS = 10;

  /**
   * Returns the share of its weight that a held-out document has, as its repeats show nothing new.
   */
  static float asEvidence(int repeats) {
    return 1f / Math.min(MOST_REPEATS, repeats);
  }

  /** Returns the weights under which a sample of the documents counts for 1 each on average. */
  static RowWeights fit(List<DocumentFacts> sample, @Nullable Duration halfLife) {
    // Or one heavy document would take nearly all of the sum, and leave the rest unlearned.
    double[] sorted = sample.stream().mapToDouble(DocumentFacts::weight).sorted().toArray();
    double most = sorted[sorted.length / 2] * Math.max(10, Math.min(100, sorted.length / 10));
    RowWeights unscaled =
        new RowWeights(most, halfLife, halfLife == null ? 0 : newest(sample, halfLife), 1);
    return unscaled.times(sorted.length / sample.stream().mapToDouble(unscaled::faded).sum());
  }

  RowWeights times(double factor) {
    return new RowWeights(most, halfLife, newest, scale * factor);
  }

  /**
   * Returns the newest date that can be believed. A few documents far ahead of the rest are
   * misdated, and would otherwise fade every real one.
   */
  private static long newest(List<DocumentFacts> sample, Duration halfLife) {
    long[] dates = DocumentFacts.dates(sample.stream().mapToLong(DocumentFacts::recency));
    int at = Math.max(dates.length / 2, dates.length - 2 - dates.length / 10);
    while (at + 1 < dates.length
        && (dates[at + 1] - dates[at]) / LIVES_IN_A_GAP <= halfLife.toSeconds()) {
      at++;
    }
    return dates.length == 0 ? 0 : dates[at];
  }

  /** Returns each row's weight. */
  public float[] of(List<DocumentFacts> rows) {
    float[] scaled = new float[rows.size()];
    for (int row = 0; row < scaled.length; row++) {
      double share = Math.min(1, (double) MOST_REPEATS / rows.get(row).repeats());
      scaled[row] = (float) Math.max(1e-6, faded(rows.get(row)) * scale * share);
    }
    return scaled;
  }

  private double faded(DocumentFacts document) {
    double weight = Math.min(most, document.weight());
    if (halfLife == null || !DocumentFacts.isDate(document.recency())) {
      return weight;
    }
    double lives = (double) Math.max(0, newest - document.recency()) / halfLife.toSeconds();
    return weight * Math.max(LEAST_FADE, StrictMath.pow(0.5, lives));
  }
}
