package dev.folktag.classifiers.model;

import dev.folktag.core.features.SparseMatrix;
import java.io.Serializable;
import java.util.stream.IntStream;

/** For each tag, how many documents have it, how many mention it, and how many do both. */
public record TagCounts(int[] uses, int[] mentions, int[] both) implements Serializable {
  /** Counts the tags that documents have, and those that the same documents mention. */
  public static TagCounts of(SparseMatrix labels, SparseMatrix mentioned) {
    int[] both = new int[labels.columnCount()];
    for (int row = 0; mentioned.entryCount() > 0 && row < labels.rowCount(); row++) {
      for (int i = labels.start(row); i < labels.end(row); i++) {
        both[labels.columns()[i]] += mentioned.contains(row, labels.columns()[i]) ? 1 : 0;
      }
    }
    return new TagCounts(labels.columnSizes(), mentioned.columnSizes(), both);
  }

  public TagCounts plus(TagCounts other) {
    return add(other, 1);
  }

  public TagCounts minus(TagCounts other) {
    return add(other, -1);
  }

  private TagCounts add(TagCounts other, int times) {
    return new TagCounts(
        add(uses, other.uses, times),
        add(mentions, other.mentions, times),
        add(both, other.both, times));
  }

  private static int[] add(int[] counts, int[] others, int times) {
    return IntStream.range(0, counts.length)
        .map(tag -> counts[tag] + times * others[tag])
        .toArray();
  }
}
