package dev.folktag.eval;

import java.util.Arrays;

/** Gathers a {@link Calibration} from one prediction at a time. */
final class CalibrationTally {
  private static final int BINS = 10;

  /** By bin, the true tags that the probabilities promised, less those that came. */
  private final double[] excess = new double[BINS];

  private long predictions;
  private long confident;
  private long confidentHits;

  void add(double probability, boolean isTrue) {
    int hit = isTrue ? 1 : 0;
    excess[Math.min((int) (BINS * probability), BINS - 1)] += probability - hit;
    predictions++;
    if (probability >= Calibration.CONFIDENT) {
      confident++;
      confidentHits += hit;
    }
  }

  Calibration result() {
    return new Calibration(
        Ratio.of(Arrays.stream(excess).map(Math::abs).sum(), (double) predictions),
        confident,
        Ratio.of((double) confidentHits, (double) confident));
  }
}
