package dev.folktag.benchmarks;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import dev.folktag.formats.CorpusFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A folder's train.* and test.*, in any format. */
record DataFolder(Path trainFile, Path testFile) {
  static DataFolder of(String folder) throws IOException {
    return new DataFolder(find(folder, "train."), find(folder, "test."));
  }

  Corpus train() {
    return CorpusFiles.open(trainFile);
  }

  Corpus test() {
    return CorpusFiles.open(testFile);
  }

  static SparseVector vector(Document document) {
    return document
        .vector()
        .orElseThrow(() -> new IllegalArgumentException("this needs a folder of vectors"));
  }

  private static Path find(String folder, String prefix) throws IOException {
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      return files
          .filter(file -> file.getFileName().toString().startsWith(prefix))
          .sorted()
          .findFirst()
          .orElseThrow(() -> new IOException(folder + " has no file " + prefix + "*"));
    }
  }
}
