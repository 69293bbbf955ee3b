package dev.folktag.benchmarks;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Loads a model in a fresh JVM, and tags with it, to show that the heap suffices. */
public final class LoadRun {
  private static final int DOCUMENTS = 1000;

  private LoadRun() {}

  /** Takes a model file and a data folder. */
  public static void main(String[] args) throws IOException {
    long start = System.nanoTime();
    TagModel model = Folktag.load(Path.of(args[0]));
    RoundFigures.print("load-seconds", Timing.since(start));
    try (Stream<Document> test = DataFolder.of(args[1]).test().documents()) {
      test.limit(DOCUMENTS).forEach(model::tag);
    }
  }
}
