package dev.folktag.core.folksonomy;

import static java.util.Comparator.comparingInt;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.folksonomy.Spellings.Spelling;
import dev.folktag.core.support.Workers;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a corpus's tags are distributed, as in section 3.2.3 of Wirantono (2009).
 *
 * @param documents the number of documents, tagged or not
 * @param untagged the number of documents without tags
 * @param tags the rank-frequency curve: every tag, commonest first, and ties by name
 */
public record CorpusStatistics(int documents, int untagged, List<TagFrequency> tags) {
  /** Copies the list. */
  public CorpusStatistics {
    tags = List.copyOf(tags);
  }

  /** Makes one pass over a corpus. Spellings of the same tag count together. */
  public static CorpusStatistics of(Corpus corpus) {
    Counter counter = new Counter();
    corpus.forEach(counter::add);
    return counter.finish();
  }

  /** Returns the mean number of tags on a tagged document, or 0 if there is none. */
  public double tagsPerDocument() {
    double uses = tags.stream().mapToLong(TagFrequency::documents).sum();
    return uses / Math.max(1, documents - untagged);
  }

  /** Returns the fit to the rank-frequency curve, or nothing if there are fewer than two tags. */
  public Optional<PowerLaw> powerLaw() {
    int[] frequencies = tags.stream().mapToInt(TagFrequency::documents).toArray();
    return frequencies.length < 2 ? Optional.empty() : Optional.of(PowerLaw.fit(frequencies));
  }

  private static final class Counter {
    private final Spellings spellings = new Spellings();
    private final Int2IntOpenHashMap documentsByTag = new Int2IntOpenHashMap();
    private int documents;
    private int untagged;

    void add(Document document) {
      Workers.checkInterrupted();
      documents++;
      untagged += document.tags().isEmpty() ? 1 : 0;
      IntSet seen = new IntOpenHashSet(document.tags().size());
      for (String name : document.tags()) {
        Spelling spelling = spellings.find(name);
        if (seen.add(spelling.tag)) {
          spellings.count(spelling);
          documentsByTag.addTo(spelling.tag, 1);
        }
      }
    }

    CorpusStatistics finish() {
      List<String> names = spellings.names();
      List<TagFrequency> curve =
          IntStream.range(0, names.size())
              .mapToObj(tag -> new TagFrequency(names.get(tag), documentsByTag.get(tag)))
              .sorted(
                  comparingInt(TagFrequency::documents).reversed().thenComparing(TagFrequency::tag))
              .toList();
      return new CorpusStatistics(documents, untagged, curve);
    }
  }

  /**
   * A point on the rank-frequency curve.
   *
   * @param tag the tag, in its commonest spelling
   * @param documents the number of documents that carry it
   */
  public record TagFrequency(String tag, int documents) {}

  /**
   * The curve documents = C × rank<sup>−α</sup>, fitted by least squares on logarithmic axes. It
   * describes the plot; it is no test of whether the tags follow a power law.
   *
   * @param coefficient C, the curve's height at rank 1
   * @param exponent α, which is 1 under Zipf's law and 0 when all tags are equally common
   * @param rSquared the share of the variance in log frequency that the curve explains
   */
  public record PowerLaw(double coefficient, double exponent, double rSquared) {
    /**
     * Returns the number of documents that the curve gives the tag of this rank, counted from 1.
     */
    public double documentsAt(int rank) {
      return coefficient * StrictMath.pow(rank, -exponent);
    }

    /** Fits two or more positive frequencies, in descending order. */
    static PowerLaw fit(int[] frequencies) {
      int count = frequencies.length;
      if (frequencies[0] == frequencies[count - 1]) {
        return new PowerLaw(frequencies[0], 0, 1);
      }
      double[] x = IntStream.rangeClosed(1, count).mapToDouble(StrictMath::log).toArray();
      double[] y = Arrays.stream(frequencies).mapToDouble(StrictMath::log).toArray();
      double slope = covariance(x, y) / covariance(x, x);
      double rSquared = slope * covariance(x, y) / covariance(y, y);
      return new PowerLaw(StrictMath.exp(mean(y) - slope * mean(x)), -slope, Math.min(1, rSquared));
    }

    private static double covariance(double[] x, double[] y) {
      double meanX = mean(x);
      double meanY = mean(y);
      double sum = 0;
      for (int i = 0; i < x.length; i++) {
        sum += (x[i] - meanX) * (y[i] - meanY);
      }
      return sum / x.length;
    }

    private static double mean(double[] values) {
      return Arrays.stream(values).sum() / values.length;
    }
  }
}
