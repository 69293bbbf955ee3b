package dev.folktag.benchmarks;

import dev.folktag.classifiers.Explanation;
import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.Tagging;
import dev.folktag.core.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** JMH's latencies for one test document at a time, with the Vector API and without. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class OneDocumentBenchmark {
  @Param("")
  public String folder;

  @Param("")
  public String modelFile;

  private TagModel model;
  private List<Document> documents;
  private List<String> bestTags;
  private int current;

  /** Takes data folders, of texts or of vectors. */
  public static void main(String[] args) throws IOException, RunnerException {
    System.out.println("| corpus | call | kernels | mean microseconds | p50 | p99 |");
    System.out.println("|---|---|---|--:|--:|--:|");
    for (String folder : args) {
      try (Scratch scratch = Scratch.create()) {
        Path model = scratch.file("model");
        Folktag.trainer().build().train(DataFolder.of(folder).train()).save(model);
        measure(folder, model, "Vector API", Jvm.current());
        measure(folder, model, "scalar", Jvm.current().withoutVectorApi());
      }
    }
  }

  private static void measure(String folder, Path model, String kernels, Jvm jvm)
      throws RunnerException {
    Options options =
        new OptionsBuilder()
            .include(OneDocumentBenchmark.class.getName())
            .param("folder", folder)
            .param("modelFile", model.toString())
            .jvmArgs(jvm.options().toArray(String[]::new))
            .forks(1)
            .warmupIterations(1)
            .warmupTime(TimeValue.milliseconds(500L * Timing.WARM_UP))
            .measurementIterations(1)
            .measurementTime(TimeValue.milliseconds(200L * Timing.WARM_UP))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    for (RunResult result : new Runner(options).run()) {
      Statistics times = result.getPrimaryResult().getStatistics();
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %s | %.1f | %.1f | %.1f |%n",
          Path.of(folder).getFileName(),
          result.getPrimaryResult().getLabel(),
          kernels,
          times.getMean(),
          times.getPercentile(50),
          times.getPercentile(99));
    }
  }

  /** Loads the model and the documents. */
  @Setup
  public void load() throws IOException {
    model = Folktag.load(Path.of(modelFile));
    documents = DataFolder.of(folder).test().toList();
    bestTags = new ArrayList<>();
    for (Tagging best : model.rankAll(documents, 1)) {
      bestTags.add(best.isEmpty() ? model.tags().get(0) : best.get(0).tag());
    }
  }

  /** Chooses the next document's tags. */
  @Benchmark
  public Tagging tag() {
    return model.tag(documents.get(advance()));
  }

  /** Explains the next document's best tag. */
  @Benchmark
  public Explanation explain() {
    int next = advance();
    return model.explain(documents.get(next), bestTags.get(next));
  }

  private int advance() {
    current = (current + 1) % documents.size();
    return current;
  }
}
