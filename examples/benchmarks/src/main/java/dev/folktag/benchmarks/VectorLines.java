package dev.folktag.benchmarks;

import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import java.util.List;
import java.util.stream.Stream;

/** Spells documents that have vectors and numbered tags as a file of sparse vectors. */
final class VectorLines {
  private VectorLines() {}

  /** The header counts the features and tags of {@code all}, so that two files agree. */
  static List<String> of(List<Document> documents, List<Document> all) {
    int lastFeature =
        all.stream()
            .map(DataFolder::vector)
            .filter(vector -> vector.size() > 0)
            .mapToInt(vector -> vector.index(vector.size() - 1))
            .max()
            .orElse(-1);
    int lastTag =
        all.stream().flatMap(d -> d.tags().stream()).mapToInt(Integer::parseInt).max().orElse(-1);
    String header = documents.size() + " " + (lastFeature + 1) + " " + (lastTag + 1);
    return Stream.concat(Stream.of(header), documents.stream().map(VectorLines::row)).toList();
  }

  private static String row(Document document) {
    SparseVector vector = DataFolder.vector(document);
    StringBuilder row = new StringBuilder(String.join(",", document.tags())).append(' ');
    for (int i = 0; i < vector.size(); i++) {
      row.append(i == 0 ? "" : " ").append(vector.index(i)).append(':').append(vector.value(i));
    }
    return row.toString();
  }
}
