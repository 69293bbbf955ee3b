package dev.folktag.classifiers.input;

import java.io.Serializable;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How much documents count: their own weights, halved for each half-life before the newest date,
 * and scaled. How often a document is repeated says how common its kind is, so repeats count, but
 * only up to a point.
 *
 * @param most the cap on a document's own weight
 * @param sum what the weights are to add up to
 * @param total what they add up to before that
 */
public record RowWeights(
    double most, @Nullable Duration halfLife, long newest, double sum, double total)
    implements Serializable {
  /** No document fades to nothing, which would leave a tag of only old ones unlearned. */
  private static final double LEAST_FADE = 0.01;

  private static final int LIVES_IN_A_GAP = 2;
  private static final int MOST_REPEATS = 10;

  /**
   * Returns the share of its weight that a held-out document has, as its repeats show nothing new.
   */
  public static float asEvidence(int repeats) {
    return 1f / Math.min(MOST_REPEATS, repeats);
  }

  /** Returns the weights under which these rows add up to a sum. */
  public static RowWeights fit(RowFacts rows, @Nullable Duration halfLife, double sum) {
    long newest = halfLife == null ? 0 : newest(rows, halfLife);
    // Or one heavy document would take nearly all of the sum, and leave the rest unlearned.
    double[] sorted = rows.weights().clone();
    Arrays.sort(sorted);
    double most = sorted[sorted.length / 2] * Math.max(10, Math.min(100, sorted.length / 10));
    RowWeights unscaled = new RowWeights(most, halfLife, newest, 1, 1);
    double total = 0;
    for (int row = 0; row < sorted.length; row++) {
      total += unscaled.faded(rows, row);
    }
    return new RowWeights(most, halfLife, newest, sum, total);
  }

  /**
   * Returns the newest date that can be believed. A few documents far ahead of the rest are
   * misdated, and would otherwise fade every real one.
   */
  private static long newest(RowFacts rows, Duration halfLife) {
    long[] dates = Arrays.stream(rows.recency()).filter(RowFacts::isDate).sorted().toArray();
    int at = Math.max(dates.length / 2, dates.length - 2 - dates.length / 10);
    while (at + 1 < dates.length
        && (dates[at + 1] - dates[at]) / LIVES_IN_A_GAP <= halfLife.toSeconds()) {
      at++;
    }
    return dates.length == 0 ? 0 : dates[at];
  }

  /** Returns each row's weight. */
  public float[] of(RowFacts rows) {
    float[] scaled = new float[rows.ids().length];
    for (int row = 0; row < scaled.length; row++) {
      scaled[row] =
          (float)
              Math.max(
                  1e-6,
                  faded(rows, row)
                      * sum
                      / total
                      * Math.min(1, (double) MOST_REPEATS / rows.repeats()[row]));
    }
    return scaled;
  }

  private double faded(RowFacts rows, int row) {
    double weight = Math.min(most, rows.weights()[row]);
    if (halfLife == null || !RowFacts.isDate(rows.recency()[row])) {
      return weight;
    }
    double lives = (double) Math.max(0, newest - rows.recency()[row]) / halfLife.toSeconds();
    return weight * Math.max(LEAST_FADE, StrictMath.pow(0.5, lives));
  }
}
