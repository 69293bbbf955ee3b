package dev.folktag.eval;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Gathers a {@link Ranking} from one document at a time. */
final class RankingTally {
  private final Sums[] places;
  private long documents;

  RankingTally(int k) {
    places = IntStream.range(0, k).mapToObj(Sums::new).toArray(Sums[]::new);
  }

  /**
   * Adds a document.
   *
   * @param ranked by place, the weight of the tag there if it is true, and otherwise 0
   * @param truth the weights of all its true tags, which this sorts
   */
  void add(double[] ranked, double[] truth) {
    documents++;
    Arrays.sort(truth);
    int hits = 0;
    double gain = 0;
    double bestGain = 0;
    double weight = 0;
    double bestWeight = 0;
    for (int i = 0; i < places.length; i++) {
      Sums place = places[i];
      if (i < ranked.length && ranked[i] > 0) {
        hits++;
        gain += place.discount;
        weight += ranked[i];
      }
      if (i < truth.length) {
        bestGain += place.discount;
        bestWeight += truth[truth.length - 1 - i];
      }
      place.hits += hits;
      place.recall += Ratio.of(hits, truth.length);
      place.ndcg += Ratio.of(gain, bestGain);
      place.weight += weight;
      place.bestWeight += bestWeight;
    }
  }

  /** Adds a document whose arrays have an entry for every tag. */
  void addRow(double[] scores, boolean[] truth, double[] weights) {
    Lengths.requireEqual("scores", scores.length, truth.length);
    Lengths.requireEqual("weights", weights.length, truth.length);
    add(
        Arrays.stream(best(scores)).mapToDouble(tag -> truth[tag] ? weights[tag] : 0).toArray(),
        IntStream.range(0, truth.length)
            .filter(tag -> truth[tag])
            .mapToDouble(tag -> weights[tag])
            .toArray());
  }

  Ranking result() {
    return new Ranking(documents, Arrays.stream(places).map(Sums::place).toList());
  }

  // Insertion into a short list, since nearly every tag fails the first comparison.
  private int[] best(double[] scores) {
    int kept = Math.min(places.length, scores.length);
    int[] best = new int[kept + 1];
    for (int tag = 0; tag < scores.length; tag++) {
      if (Double.isNaN(scores[tag])) {
        throw new IllegalArgumentException("the score in column " + tag + " is NaN");
      }
      int place = Math.min(tag, kept);
      for (; place > 0 && scores[best[place - 1]] < scores[tag]; place--) {
        best[place] = best[place - 1];
      }
      best[place] = tag;
    }
    return Arrays.copyOf(best, kept);
  }

  private static final class Sums {
    final double discount;
    long hits;
    double recall;
    double ndcg;
    double weight;
    double bestWeight;

    Sums(int index) {
      discount = 1 / StrictMath.log(index + 2);
    }

    Ranking.Place place() {
      return new Ranking.Place(hits, recall, ndcg, weight, bestWeight);
    }
  }
}
