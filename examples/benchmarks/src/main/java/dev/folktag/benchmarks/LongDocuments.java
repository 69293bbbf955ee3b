package dev.folktag.benchmarks;

import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Copies a folder of vectors, with long test documents in place of its own. Each is the sum of
 * consecutive test documents, cut at 500 distinct features and scaled to length one.
 */
public final class LongDocuments {
  private static final int FEATURES = 500;
  private static final int DOCUMENTS = 2000;

  private LongDocuments() {}

  /** Takes the folder to read and the folder to write. */
  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("usage: LongDocuments FOLDER NEW_FOLDER");
      System.exit(2);
    }
    DataFolder data = DataFolder.of(args[0]);
    List<Document> train = data.train().toList();
    List<Document> test = data.test().toList();
    List<Document> joined =
        IntStream.range(0, DOCUMENTS)
            .mapToObj(i -> join(test, (int) ((long) i * test.size() / DOCUMENTS)))
            .toList();
    List<Document> all = new ArrayList<>(train);
    all.addAll(test);
    Path folder = Files.createDirectory(Path.of(args[1]));
    Files.write(folder.resolve("train.txt"), VectorLines.of(train, all));
    Files.write(folder.resolve("test.txt"), VectorLines.of(joined, all));
  }

  private static Document join(List<Document> documents, int first) {
    Map<Integer, Float> sum = new TreeMap<>();
    Set<String> tags = new TreeSet<>();
    for (int taken = 0; sum.size() < FEATURES; taken++) {
      if (taken == documents.size()) {
        throw new IllegalArgumentException("the test file has under " + FEATURES + " features");
      }
      Document document = documents.get((first + taken) % documents.size());
      SparseVector vector = DataFolder.vector(document);
      for (int i = 0; i < vector.size() && sum.size() < FEATURES; i++) {
        sum.merge(vector.index(i), vector.value(i), Float::sum);
      }
      tags.addAll(document.tags());
    }
    double length = Math.sqrt(sum.values().stream().mapToDouble(value -> value * value).sum());
    int[] indices = sum.keySet().stream().mapToInt(index -> index).toArray();
    float[] values = new float[FEATURES];
    int next = 0;
    for (float value : sum.values()) {
      values[next++] = (float) (value / length);
    }
    return Document.builder("" + first).tags(tags).vector(SparseVector.of(indices, values)).build();
  }
}
