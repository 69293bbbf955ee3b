package dev.folktag.classifiers.train.partitioned;

import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.core.features.SparseMatrix;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Some rows that travel together, and how many tags their corpus has. */
record Block(List<Row> rows, int tagCount) implements Serializable {
  private static final int MOST_ROWS = 1 << 15;
  private static final int MOST_FEATURES = 1 << 21;

  /** Cuts rows into blocks of bounded size. */
  static Stream<Block> cut(Stream<Row> rows, int tagCount) {
    return Chunks.of(
        rows,
        rest -> {
          List<Row> some = new ArrayList<>();
          for (int entries = 0;
              rest.hasNext() && some.size() < MOST_ROWS && entries < MOST_FEATURES; ) {
            some.add(rest.next());
            entries += some.get(some.size() - 1).features().length;
          }
          return new Block(some, tagCount);
        });
  }

  SparseMatrix labels() {
    return SparseMatrix.indicator(tagCount, rows.stream().map(Row::tags).toArray(int[][]::new));
  }

  SparseMatrix counts(int featureCount) {
    SparseMatrix.Builder counts = new SparseMatrix.Builder(Math.toIntExact(entries()));
    for (Row row : rows) {
      for (int i = 0; i < row.features().length; i++) {
        counts.add(row.features()[i], row.counts()[i]);
      }
      counts.endRow();
    }
    return counts.build(featureCount);
  }

  long checksum() {
    return rows.stream().mapToLong(Row::fingerprint).sum();
  }

  long entries() {
    return rows.stream().mapToLong(row -> row.features().length).sum();
  }

  List<DocumentFacts> facts() {
    return rows.stream().map(Row::facts).toList();
  }

  Dataset dataset(FeatureSpace space) {
    return space.dataset(counts(space.vocabulary().size()), labels(), facts());
  }
}
