package dev.folktag.benchmarks;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.Training;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.eval.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Folktag as a contestant, with default options. */
public final class FolktagRun {
  /** The heaps to try, as multiples of the model file's size. */
  private static final double[] HEAPS = {1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 6, 8, 16, 32, 64, 1024};

  private FolktagRun() {}

  /** Takes a data folder. */
  public static void main(String[] args) throws Exception {
    DataFolder data = DataFolder.of(args[0]);
    FolktagTrainer trainer = Folktag.trainer().threads(Timing.THREADS).build();
    Training first = trainer.run(data.train());
    RoundFigures.print("count-seconds-cold", first.features().toNanos() / 1e9);
    RoundFigures.print("learn-seconds-cold", first.learn().toNanos() / 1e9);
    Corpus train = Corpus.of(data.train().toList());
    RoundFigures.print(
        "learn-seconds-warm", Timing.warm(() -> trainer.run(train).learn().toNanos() / 1e9));

    TagModel model = first.model().withThreads(Timing.THREADS);
    List<Document> test = data.test().toList();
    double seconds = Timing.warm(() -> Timing.once(() -> model.rankAll(test, 5)));
    RoundFigures.print("top5-microseconds", 1e6 * seconds / test.size());
    RoundFigures.print("P@1", 100 * Evaluation.of(model, Corpus.of(test)).ranking().precisionAt(1));

    try (Scratch scratch = Scratch.create()) {
      Path file = scratch.file("model");
      model.save(file);
      RoundFigures.print("model-MB", Files.size(file) / 1e6);
      System.out.print(Jvm.current().running(LoadRun.class).with(file, args[0]).run());
      RoundFigures.print("heap-MB", leastHeap(file, args[0]) / 1e6);
    }
  }

  private static long leastHeap(Path model, String folder)
      throws IOException, InterruptedException {
    for (double multiple : HEAPS) {
      long heap = (long) (multiple * Files.size(model));
      Jvm small = Jvm.current().with("-Xmx" + heap, "-XX:+ExitOnOutOfMemoryError");
      if (small.running(LoadRun.class).with(model, folder).start().waitFor() == 0) {
        return heap;
      }
    }
    throw new IOException("the model loads in none of the heaps tried");
  }
}
