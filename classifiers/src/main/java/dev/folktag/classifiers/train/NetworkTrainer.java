package dev.folktag.classifiers.train;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.math.Lanes;
import dev.folktag.classifiers.model.Network;
import dev.folktag.core.support.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Fits a {@link Network} to trials by stochastic gradient descent on the log loss. */
final class NetworkTrainer {
  private static final int MOST_EPOCHS = 40;
  private static final double FIRST_RATE = 0.01;
  private static final double PRIOR = 10;
  private static final int STEPS_BETWEEN_DECAYS = 64;

  /** Most shortlisted tags are plainly wrong, so one in this many stands for them all. */
  private static final int THINNING = 3;

  /** A larger step could throw the network off. */
  private static final float MOST_IMPORTANCE = 30;

  private static final float PLAINLY_WRONG = -2;

  /** The rule of thumb: a bias, and weights for the path's score and for a mention. */
  private final float[] rule = {0.5f, 4, 1};

  private final int width;
  private final SplittableRandom random;
  private final float[] evidence;
  private final boolean[] right;
  private final float[] importance;
  private int size;
  private final Network network;
  private final float[] inputs;
  private final float[] units = new float[Lanes.COUNT];
  private final float[] steps = new float[Lanes.COUNT];

  private NetworkTrainer(List<Trial> trials, int width, long seed) {
    this.width = width;
    inputs = new float[width + 1];
    random = new SplittableRandom(seed);
    int rows = trials.stream().mapToInt(trial -> trial.right().length).sum();
    evidence = new float[Math.multiplyExact(rows, width)];
    right = new boolean[rows];
    importance = new float[rows];
    trials.forEach(this::collect);
    network = untrained();
  }

  /** Makes about so many steps, however many trials there are. */
  static Network fit(List<Trial> trials, int width, int steps, long seed) {
    NetworkTrainer trainer = new NetworkTrainer(trials, width, seed);
    // If no example of any tag was held out, the trials could only teach it to say no.
    if (trials.stream().anyMatch(trial -> trial.tags().length > 0)) {
      trainer.descend((int) Math.min(steps, (long) MOST_EPOCHS * trainer.size));
    }
    return trainer.network;
  }

  private void collect(Trial trial) {
    for (int i = 0; i < trial.right().length; i++) {
      boolean thinned =
          !trial.right()[i]
              && Network.ruleOfThumb(rule, trial.seen().rows(), i * width) < PLAINLY_WRONG;
      if (!thinned || random.nextInt(THINNING) == 0) {
        System.arraycopy(trial.seen().rows(), i * width, evidence, size * width, width);
        right[size] = trial.right()[i];
        importance[size++] = Math.min(MOST_IMPORTANCE, trial.weight() * (thinned ? THINNING : 1));
      }
    }
  }

  /** Returns a network that is scaled to the evidence and as yet corrects nothing. */
  private Network untrained() {
    float[] lows = Arrays.copyOf(evidence, width);
    float[] highs = lows.clone();
    double[] sums = new double[width];
    double[] squares = new double[width];
    for (int row = 0; row < size; row++) {
      measure(row, lows, highs, sums, squares);
    }
    float[] means = new float[width];
    float[] scales = new float[width];
    for (int i = 0; size > 0 && i < width; i++) {
      double mean = sums[i] / size;
      double deviation = Math.sqrt(Math.max(0, squares[i] / size - mean * mean));
      means[i] = (float) mean;
      // The range bounds an input that is nearly always the same, which would otherwise be huge.
      double spread = Math.max(deviation, (highs[i] - lows[i]) / 8.0);
      scales[i] = spread > 1e-4 ? (float) (1 / spread) : 0;
    }
    float[] hidden = new float[(width + 1) * Lanes.COUNT];
    for (int i = 0; i < hidden.length; i++) {
      hidden[i] = (float) ((random.nextDouble() - 0.5) * 0.6);
    }
    return new Network(rule, lows, highs, means, scales, hidden, new float[Lanes.COUNT + 1]);
  }

  private void measure(int row, float[] lows, float[] highs, double[] sums, double[] squares) {
    for (int i = 0; i < width; i++) {
      float value = evidence[row * width + i];
      lows[i] = Math.min(lows[i], value);
      highs[i] = Math.max(highs[i], value);
      sums[i] += value;
      squares[i] += (double) value * value;
    }
  }

  private void descend(int totalSteps) {
    int[] order = Ints.range(size);
    for (int done = 0, next = 0; done < totalSteps; next %= size) {
      Workers.checkInterrupted();
      int count = Math.min(STEPS_BETWEEN_DECAYS, size - next);
      float rate = (float) (FIRST_RATE * (1 - (double) done / totalSteps));
      Ints.shuffle(order, next, next + count, random);
      for (int i = 0; i < count; i++) {
        step(order[next + i], rate);
      }
      // A Gaussian prior on the weights, which counts for less as the trials grow in number.
      float kept = (float) (1 / (1 + rate * count * PRIOR / size));
      scale(network.hidden(), network.hidden().length, kept);
      scale(network.output(), Lanes.COUNT, kept);
      network.output()[Lanes.COUNT] *= (float) (1 / (1 + rate * count / size));
      done += count;
      next += count;
    }
  }

  private void step(int row, float rate) {
    double logOdds = network.logOdds(evidence, row * width, inputs, units);
    float push =
        (float) (rate * importance[row] * ((right[row] ? 1 : 0) - Network.sigmoid(logOdds)));
    float[] output = network.output();
    int active = 0;
    for (int unit = 0; unit < Lanes.COUNT; unit++) {
      int on = -Float.floatToRawIntBits(units[unit]) >>> 31;
      steps[unit] = push * output[unit] * on;
      output[unit] += push * units[unit];
      active |= on << unit;
    }
    output[Lanes.COUNT] += push;
    int[] columns = network.columns();
    Lanes.BEST.add(network.hidden(), columns, inputs, 0, columns.length, steps, active);
  }

  private static void scale(float[] weights, int count, float factor) {
    for (int i = 0; i < count; i++) {
      weights[i] *= factor;
    }
  }
}
