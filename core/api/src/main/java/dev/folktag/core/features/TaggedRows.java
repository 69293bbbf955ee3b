package dev.folktag.core.features;

import java.util.List;

/**
 * A corpus as numbers, with a row for each document.
 *
 * @param tags the tags' names, by tag number
 * @param labels a 1 for each of a document's tags
 * @param features each document's features, as the learner will see them: counts or unit vectors
 */
public record TaggedRows(List<String> tags, SparseMatrix labels, SparseMatrix features) {
  /** Checks that the parts fit together. */
  public TaggedRows {
    tags = List.copyOf(tags);
    if (labels.columnCount() != tags.size() || labels.rowCount() != features.rowCount()) {
      throw new IllegalArgumentException(
          "labels must have a column for each tag, and as many rows as features has");
    }
  }
}
