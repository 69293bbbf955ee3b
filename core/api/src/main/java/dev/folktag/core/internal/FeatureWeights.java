package dev.folktag.core.internal;

import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.Weighting;
import dev.folktag.core.features.Weighting.Scaling;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A {@link Weighting} fitted to a corpus.
 *
 * @param scaling what is done to each row
 * @param factors each feature's factor; shared, so do not change it
 */
public record FeatureWeights(Scaling scaling, float[] factors) {
  private static final double[] SMALL_LOGS =
      IntStream.range(0, 64).mapToDouble(StrictMath::log).toArray();

  /**
   * Fits a weighting to a matrix of counts.
   *
   * @param emphasis a further factor for each feature, ignored if rows are not normalised
   */
  public static FeatureWeights fit(
      Weighting weighting, SparseMatrix counts, IntToDoubleFunction emphasis) {
    return fit(weighting, counts.columnSizes(), counts.rowCount(), emphasis);
  }

  /** Fits a weighting, given how many of the documents have each feature. */
  public static FeatureWeights fit(
      Weighting weighting, int[] frequencies, int documents, IntToDoubleFunction emphasis) {
    float[] factors = new float[frequencies.length];
    for (int feature = 0; feature < factors.length; feature++) {
      double factor = weighting.factor(frequencies[feature], documents);
      if (weighting.scaling() != Scaling.NONE) {
        factor *= emphasis.applyAsDouble(feature);
      }
      factors[feature] = (float) factor;
      if (!Float.isFinite(factors[feature])) {
        throw new IllegalArgumentException("a feature's weight must be finite, not " + factor);
      }
    }
    return new FeatureWeights(weighting.scaling(), factors);
  }

  /** Returns weighted rows, which share their structure with the counts. */
  public SparseMatrix apply(SparseMatrix counts) {
    return apply(counts, row -> 0);
  }

  /**
   * Returns weighted rows, each scaled as if its squares had the sum given, if that is positive.
   */
  public SparseMatrix apply(SparseMatrix counts, IntToDoubleFunction squares) {
    float[] values = Arrays.copyOf(counts.values(), counts.entryCount());
    for (int row = 0; row < counts.rowCount(); row++) {
      apply(
          counts.columns(), values, counts.start(row), counts.end(row), squares.applyAsDouble(row));
    }
    return new SparseMatrix(counts.columnCount(), counts.offsets(), counts.columns(), values);
  }

  void apply(int[] features, float[] values, int start, int end, double givenSquares) {
    double squares = 0;
    for (int i = start; i < end; i++) {
      double count = scaling == Scaling.LOG_UNIT_LENGTH ? damp(values[i]) : values[i];
      values[i] = (float) (count * factors[features[i]]);
      squares += (double) values[i] * values[i];
    }
    if (scaling != Scaling.NONE && squares > 0) {
      double scale = 1 / Math.sqrt(givenSquares > 0 ? givenSquares : squares);
      for (int i = start; i < end; i++) {
        values[i] = (float) (values[i] * scale);
      }
    }
  }

  private static double damp(float count) {
    if (count <= 1) {
      return count;
    }
    int whole = (int) count;
    return 1
        + (whole == count && whole < SMALL_LOGS.length ? SMALL_LOGS[whole] : StrictMath.log(count));
  }
}
