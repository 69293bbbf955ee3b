package dev.folktag.eval;

import java.util.stream.IntStream;

/** Gathers a {@link Reliability} and its summary from one prediction at a time. */
final class CalibrationTally {
  private static final int BINS = 10;

  private final long[] predictions = new long[BINS];
  private final long[] hits = new long[BINS];
  private final double[] expectedHits = new double[BINS];
  private long confident;
  private long confidentHits;

  void add(double probability, boolean isTrue) {
    if (!(probability >= 0 && probability <= 1)) {
      throw new IllegalArgumentException("a probability must be from 0 to 1, not " + probability);
    }
    int hit = isTrue ? 1 : 0;
    int bin = Math.min((int) (BINS * probability), BINS - 1);
    predictions[bin]++;
    hits[bin] += hit;
    expectedHits[bin] += probability;
    if (probability >= Calibration.CONFIDENT) {
      confident++;
      confidentHits += hit;
    }
  }

  Reliability reliability() {
    return new Reliability(IntStream.range(0, BINS).mapToObj(this::bin).toList());
  }

  Calibration summary() {
    return new Calibration(
        reliability().error(), confident, Ratio.of((double) confidentHits, (double) confident));
  }

  private Reliability.Bin bin(int i) {
    return new Reliability.Bin(
        (double) i / BINS, (i + 1.0) / BINS, predictions[i], hits[i], expectedHits[i]);
  }
}
