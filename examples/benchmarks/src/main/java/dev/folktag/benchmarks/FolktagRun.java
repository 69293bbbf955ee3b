package dev.folktag.benchmarks;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.Training;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.eval.Evaluation;
import dev.folktag.formats.CorpusFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Folktag as a contestant: default options and two threads, on a folder's train.* and test.*. */
public final class FolktagRun {
  private static final int THREADS = 2;
  private static final int WARM_RUNS = 5;
  private static final Duration WARM_LIMIT = Duration.ofSeconds(5);

  private FolktagRun() {}

  /** Takes the folder. */
  public static void main(String[] args) throws IOException {
    Corpus train = corpus(args[0], "train.");
    FolktagTrainer trainer = Folktag.trainer().threads(THREADS).build();
    Training first = trainer.run(train);
    print("learn-seconds-cold", first.learn().toNanos() / 1e9);
    print("learn-seconds-warm", fastest(() -> trainer.run(train).learn()).toNanos() / 1e9);

    TagModel model = first.model().withThreads(THREADS);
    List<Document> test = corpus(args[0], "test.").toList();
    print(
        "top5-microseconds", fastest(() -> timeTagging(model, test)).toNanos() / 1e3 / test.size());
    print("P@1", 100 * Evaluation.of(model, Corpus.of(test)).ranking().precisionAt(1));
  }

  private static Duration timeTagging(TagModel model, List<Document> documents) {
    long start = System.nanoTime();
    if (model.rankAll(documents, 5).size() != documents.size()) {
      throw new AssertionError("a document was not ranked");
    }
    return Duration.ofNanos(System.nanoTime() - start);
  }

  private static Duration fastest(Supplier<Duration> work) {
    Duration best = work.get();
    Duration spent = best;
    for (int run = 1; run < WARM_RUNS && spent.compareTo(WARM_LIMIT) < 0; run++) {
      Duration time = work.get();
      spent = spent.plus(time);
      best = time.compareTo(best) < 0 ? time : best;
    }
    return best;
  }

  private static Corpus corpus(String folder, String prefix) throws IOException {
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      return CorpusFiles.open(
          files
              .filter(file -> file.getFileName().toString().startsWith(prefix))
              .findFirst()
              .orElseThrow(() -> new IOException(folder + " has no file " + prefix + "*")));
    }
  }

  private static void print(String name, double value) {
    System.out.printf(Locale.ROOT, "%s=%.4f%n", name, value);
  }
}
