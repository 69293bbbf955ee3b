package dev.folktag.classifiers.distributed;

import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.core.features.SparseMatrix;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Some rows, which travel together and can be seen as the matrices that one machine trains on. */
public final class Block implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int MOST_ROWS = 1 << 15;
  private static final int MOST_FEATURES = 1 << 21;

  final List<Row> rows;
  private final int tagCount;
  private final int featureCount;

  Block(List<Row> rows, int tagCount, int featureCount) {
    this.rows = rows;
    this.tagCount = tagCount;
    this.featureCount = featureCount;
  }

  /** Returns a block of other rows from the same corpus. */
  Block with(Stream<Row> others) {
    return new Block(others.toList(), tagCount, featureCount);
  }

  /** Cuts other rows from the same corpus into blocks of bounded size. */
  Stream<Block> blocksOf(Stream<Row> others) {
    return Chunks.of(
        others,
        rest -> {
          List<Row> some = new ArrayList<>();
          for (int entries = 0;
              rest.hasNext() && some.size() < MOST_ROWS && entries < MOST_FEATURES; ) {
            some.add(rest.next());
            entries += some.get(some.size() - 1).features().length;
          }
          return with(some.stream());
        });
  }

  public SparseMatrix labels() {
    return SparseMatrix.indicator(tagCount, rows.stream().map(Row::tags).toArray(int[][]::new));
  }

  public SparseMatrix counts() {
    SparseMatrix.Builder counts = new SparseMatrix.Builder(Math.toIntExact(entries()));
    for (Row row : rows) {
      for (int i = 0; i < row.features().length; i++) {
        counts.add(row.features()[i], row.counts()[i]);
      }
      counts.endRow();
    }
    return counts.build(featureCount);
  }

  long entries() {
    return rows.stream().mapToLong(row -> row.features().length).sum();
  }

  public RowFacts facts() {
    return new RowFacts(
        rows.stream().mapToLong(Row::id).toArray(),
        rows.stream().mapToLong(Row::source).toArray(),
        rows.stream().mapToInt(Row::words).toArray(),
        rows.stream().mapToDouble(Row::weight).toArray(),
        rows.stream().mapToLong(Row::recency).toArray(),
        rows.stream().mapToLong(Row::firstSeen).toArray(),
        rows.stream().mapToInt(Row::repeats).toArray());
  }

  /** Returns the rows that are in an even sample of the corpus. */
  public Block sample(double share) {
    return with(rows.stream().filter(row -> row.isSampled(share)));
  }

  Block withFingerprintsAsIds() {
    return with(rows.stream().map(Row::withFingerprintAsId));
  }
}
