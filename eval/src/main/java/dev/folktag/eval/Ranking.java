package dev.folktag.eval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where true tags came in the documents' rankings. A place that the tagger left empty is a miss,
 * and a document with no true tags scores 0. Every method that takes a {@code k} throws {@link
 * IllegalArgumentException} if it is below 1 or beyond the places that were ranked.
 *
 * @param documents the number of documents ranked
 * @param places the sums for each place, best first
 */
public record Ranking(long documents, List<Place> places) {
  /** Copies the list. */
  public Ranking {
    places = List.copyOf(places);
  }

  /**
   * Sums over all documents, for the rankings cut off after one place.
   *
   * @param hits the true tags up to here
   * @param recall the sum of the documents' recalls
   * @param ndcg the sum of the documents' nDCGs
   * @param weight the inverse propensities of the true tags up to here
   * @param bestWeight the most that {@code weight} could have been
   */
  public record Place(long hits, double recall, double ndcg, double weight, double bestWeight) {
    private Place plus(Place other) {
      return new Place(
          hits + other.hits,
          recall + other.recall,
          ndcg + other.ndcg,
          weight + other.weight,
          bestWeight + other.bestWeight);
    }
  }

  /**
   * Judges the best {@code k} of each row of {@code scores[document][tag]}. Of equal scores, the
   * earlier column ranks first.
   */
  public static Ranking of(double[][] scores, boolean[][] truth, int k) {
    double[] weights = new double[scores.length == 0 ? 0 : scores[0].length];
    Arrays.fill(weights, 1);
    return of(scores, truth, k, weights);
  }

  /**
   * Judges rows of scores, given each column's positive {@linkplain Propensities#weight weight}.
   */
  public static Ranking of(double[][] scores, boolean[][] truth, int k, double[] weights) {
    Lengths.requireEqual("rows of scores", scores.length, truth.length);
    if (k < 1) {
      throw new IllegalArgumentException("k must be 1 or more, not " + k);
    }
    if (!Arrays.stream(weights).allMatch(weight -> weight > 0 && Double.isFinite(weight))) {
      throw new IllegalArgumentException("every weight must be positive and finite");
    }
    RankingTally tally = new RankingTally(k);
    for (int i = 0; i < scores.length; i++) {
      tally.addRow(scores[i], truth[i], weights);
    }
    return tally.result();
  }

  /** Returns, for each place, the number of documents with a true tag there. */
  public List<Long> hitsByRank() {
    return IntStream.range(0, places.size())
        .mapToObj(i -> places.get(i).hits - (i == 0 ? 0 : places.get(i - 1).hits))
        .toList();
  }

  /** Returns P@k: the share of the first {@code k} places that hold a true tag. */
  public double precisionAt(int k) {
    return Ratio.of((double) place(k).hits, (double) k * documents);
  }

  /** Returns the mean share of a document's true tags that are in its first {@code k} places. */
  public double recallAt(int k) {
    return Ratio.of(place(k).recall, (double) documents);
  }

  /** Returns nDCG@k: hits discounted by log₂(place + 1), as a share of the best possible. */
  public double ndcgAt(int k) {
    return Ratio.of(place(k).ndcg, (double) documents);
  }

  /** Returns PSP@k: hits weighted by {@link Propensities}, as a share of the best possible. */
  public double propensityScoredPrecisionAt(int k) {
    return Ratio.of(place(k).weight, place(k).bestWeight);
  }

  /** Returns these rankings and another fold's together, to the places that both have. */
  public Ranking plus(Ranking other) {
    return new Ranking(
        documents + other.documents,
        IntStream.range(0, Math.min(places.size(), other.places.size()))
            .mapToObj(i -> places.get(i).plus(other.places.get(i)))
            .toList());
  }

  private Place place(int k) {
    if (k < 1 || k > places.size()) {
      throw new IllegalArgumentException("k must be from 1 to " + places.size() + ", not " + k);
    }
    return places.get(k - 1);
  }
}
