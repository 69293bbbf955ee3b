package dev.folktag.eval;

import java.util.List;

/**
 * Where true tags came in the documents' rankings.
 *
 * @param documents the number of documents ranked
 * @param hitsByRank for each place, best first, the number of documents with a true tag there
 */
public record Ranking(long documents, List<Long> hitsByRank) {
  /** Copies the list. */
  public Ranking {
    hitsByRank = List.copyOf(hitsByRank);
  }

  /**
   * Returns P@k: the share of the first {@code k} places that hold a true tag. A place that the
   * tagger left empty is a miss.
   *
   * @throws IllegalArgumentException if {@code k} is below 1 or beyond the places that were ranked
   */
  public double precisionAt(int k) {
    if (k < 1 || k > hitsByRank.size()) {
      throw new IllegalArgumentException("k must be from 1 to " + hitsByRank.size() + ", not " + k);
    }
    double hits = hitsByRank.stream().limit(k).mapToDouble(Long::doubleValue).sum();
    return Ratio.of(hits, (double) k * documents);
  }
}
