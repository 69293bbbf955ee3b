package dev.folktag.benchmarks;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every n-th document of a data folder, with what features work on, made when first needed. */
final class Input {
  final List<Document> train;
  final List<Document> test;
  private final Path folder;
  private @Nullable TagModel model;
  private @Nullable TaggedRows rows;

  Input(DataFolder data, int step, Scratch scratch) throws IOException {
    train = every(step, data.train().toList());
    test = every(step, data.test().toList());
    folder = Files.createDirectory(scratch.file("every-" + step));
  }

  static FolktagTrainer.Builder trainer() {
    return Folktag.trainer().threads(Timing.THREADS);
  }

  Corpus corpus() {
    return train::stream;
  }

  TagModel model() {
    if (model == null) {
      model = trainer().build().train(corpus());
    }
    return model;
  }

  TaggedRows rows() {
    if (rows == null) {
      AtomicReference<TaggedRows> seen = new AtomicReference<>();
      HierarchyMethod spy =
          (data, seed, workers) -> {
            seen.set(data);
            return HierarchyMethod.flat().build(data, seed, workers);
          };
      trainer().hierarchy(spy).build().hierarchy(corpus());
      rows = Objects.requireNonNull(seen.get());
    }
    return rows;
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  Path modelFile() throws IOException {
    Path file = file("model");
    if (!Files.exists(file)) {
      model().save(file);
    }
    return file;
  }

  Path testFile() throws IOException {
    Path file = file("test.jsonl");
    CorpusFiles.writeJsonLines(test::stream, file);
    return file;
  }

  private static List<Document> every(int step, List<Document> all) {
    return IntStream.range(0, all.size() / step).mapToObj(i -> all.get(i * step)).toList();
  }
}
