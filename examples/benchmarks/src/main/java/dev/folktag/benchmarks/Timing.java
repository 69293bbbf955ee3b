package dev.folktag.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Times work that is too long for JMH, in seconds. */
final class Timing {
  /** The threads that every contestant gets. */
  static final int THREADS = 2;

  /** On two cores the compiler takes about this many seconds to settle. */
  static final int WARM_UP = Integer.getInteger("warmup", 10);

  private Timing() {}

  static double once(Callable<?> work) throws Exception {
    long start = System.nanoTime();
    work.call();
    return since(start);
  }

  /** Returns the median of what a trial reports, once it has run for the time of the warm-up. */
  static double warm(Callable<Double> trial) throws Exception {
    repeat(trial, WARM_UP);
    return median(repeat(trial, WARM_UP / 5.0));
  }

  static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Returns what a trial reports over so many seconds, having run it at least once. */
  static List<Double> repeat(Callable<Double> trial, double seconds) throws Exception {
    List<Double> reports = new ArrayList<>();
    long start = System.nanoTime();
    do {
      reports.add(trial.call());
    } while (since(start) < seconds);
    return reports;
  }

  static double since(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e9;
  }
}
