package dev.folktag.benchmarks;

import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/**
 * Times each {@link Feature} on a tenth of a data folder and on all of it. A ratio far over ten
 * shows work that grows faster than its input.
 */
public final class FeatureBenchmark {
  private static final int TIME_OUT = Integer.getInteger("timeout", 120);

  /** Quick work is repeated for so many seconds, which also warms it up. */
  private static final double REPEAT = Timing.WARM_UP / 10.0;

  private FeatureBenchmark() {}

  /** Takes a data folder of texts, and optionally a pattern to find in the features' names. */
  public static void main(String[] args) throws Exception {
    if (args.length < 1 || args.length > 2) {
      System.err.println("usage: FeatureBenchmark FOLDER [PATTERN]");
      System.exit(2);
    }
    Pattern wanted = Pattern.compile(args.length > 1 ? args[1] : "");
    try (Scratch scratch = Scratch.create()) {
      Input tenth = new Input(DataFolder.of(args[0]), 10, scratch);
      Input whole = new Input(DataFolder.of(args[0]), 1, scratch);
      System.out.println("| feature | a tenth, ms | all, ms | ratio |\n|---|--:|--:|--:|");
      for (Feature feature : Feature.all()) {
        if (wanted.matcher(feature.name()).find()) {
          System.out.println("| " + feature.name() + " | " + cells(feature, tenth, whole) + " |");
        }
      }
    }
  }

  private static String cells(Feature feature, Input tenth, Input whole) throws Exception {
    String first = "";
    try {
      double small = milliseconds(feature.preparation().of(tenth));
      first = String.format(Locale.ROOT, "%,.0f | ", small);
      double large = milliseconds(feature.preparation().of(whole));
      return first + String.format(Locale.ROOT, "%,.0f | %.1f", large, large / small);
    } catch (TimeoutException e) {
      return first + "over " + TIME_OUT + " s |";
    } catch (ExecutionException e) {
      return first + e.getCause() + " |";
    }
  }

  /** After a time-out it waits for the work to stop, so that the next feature has the cores. */
  private static double milliseconds(Callable<?> work) throws Exception {
    FutureTask<Double> task =
        new FutureTask<>(() -> Timing.median(Timing.repeat(() -> Timing.once(work), REPEAT)));
    Thread thread = new Thread(task);
    thread.start();
    try {
      return 1e3 * task.get(TIME_OUT, TimeUnit.SECONDS);
    } finally {
      task.cancel(true);
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
      thread.join();
    }
  }
}
