package dev.folktag.classifiers.input;

import java.io.Serializable;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How much documents count: their own weights, halved for each half-life before the newest date,
 * and scaled.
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

  /** Returns the weights under which these rows add up to a sum. */
  public static RowWeights fit(
      RowFacts rows, @Nullable Duration halfLife, long newest, double sum) {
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

  /** Returns each row's weight. */
  public float[] of(RowFacts rows) {
    float[] scaled = new float[rows.ids().length];
    for (int row = 0; row < scaled.length; row++) {
      scaled[row] = (float) Math.max(1e-6, faded(rows, row) * sum / total);
    }
    return scaled;
  }

  private double faded(RowFacts rows, int row) {
    double weight = Math.min(most, rows.weights()[row]);
    if (halfLife == null || !rows.isDated(row)) {
      return weight;
    }
    double lives = (double) (newest - rows.recency()[row]) / halfLife.toSeconds();
    return weight * Math.max(LEAST_FADE, StrictMath.pow(0.5, lives));
  }
}
