package dev.folktag.benchmarks;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.Training;
import dev.folktag.core.Corpus;
import dev.folktag.eval.Evaluation;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Trains on {@link GeneratedWeblogs}, to show how time and memory grow. */
public final class ScaleBenchmark {
  private static final int TEST_ARTICLES = 5000;

  private ScaleBenchmark() {}

  /** Takes the numbers of articles, of categories, and of words in an average article. */
  public static void main(String[] args) throws IOException {
    if (args.length != 3) {
      System.err.println("usage: ScaleBenchmark ARTICLES CATEGORIES WORDS");
      System.exit(2);
    }
    int articles = Integer.parseInt(args[0]);
    int categories = Integer.parseInt(args[1]);
    int words = Integer.parseInt(args[2]);
    Training training =
        Folktag.trainer().build().run(new GeneratedWeblogs(0, articles, categories, words));
    Corpus test = new GeneratedWeblogs(articles, TEST_ARTICLES, categories, words);
    Path file = Files.createTempFile("folktag", ".model");
    try {
      training.model().save(file);
      System.out.printf(
          Locale.ROOT,
          "tags=%d features=%d counting-seconds=%.1f learn-seconds=%.1f heap-limit-MB=%d"
              + " heap-peak-MB=%d model-MB=%d P@1=%.1f%n",
          training.model().tags().size(),
          training.model().vocabulary().count(),
          training.read().plus(training.features()).toMillis() / 1e3,
          training.learn().toMillis() / 1e3,
          Runtime.getRuntime().maxMemory() / 1_000_000,
          peakHeap() / 1_000_000,
          Files.size(file) / 1_000_000,
          100 * Evaluation.of(training.model(), test).ranking().precisionAt(1));
    } finally {
      Files.delete(file);
    }
  }

  /** Counts garbage too, so the heap that is needed is the least limit under which a run ends. */
  private static long peakHeap() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .map(MemoryPoolMXBean::getPeakUsage)
        .mapToLong(usage -> usage.getUsed())
        .sum();
  }
}
