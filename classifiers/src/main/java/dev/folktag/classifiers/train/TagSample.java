package dev.folktag.classifiers.train;

import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The documents that it takes to learn a few tags: all that have one, and a sample of the rest,
 * each weighted to stand for those passed over. The sample favours documents whose tags come with
 * the wanted ones, since those are the hard negatives. Finding it reads tags only.
 *
 * @param corpus those documents, with only the wanted tags
 * @param standsFor the number of documents in the whole
 * @param tags the identities of the wanted tags that some document has
 * @param hasNegatives whether any document has none of them
 */
record TagSample(Corpus corpus, int standsFor, Set<String> tags, boolean hasNegatives) {
  private static final int FEWEST_NEGATIVES = 6000;
  private static final int NEGATIVES_PER_POSITIVE = 2;
  private static final double UNIFORM_SHARE = 0.4;

  /** Takes a test of tags' identities. */
  static TagSample of(
      Corpus source, Predicate<String> wanted, UnaryOperator<String> key, long seed) {
    Corpus steady = source.steady();
    TagCounter counter = new TagCounter();
    steady.forEach(
        document -> {
          Workers.checkInterrupted();
          counter.add(document.tags());
        });
    MergedTags all = MergedTags.of(counter.spellings(), key, name -> name);
    List<String> keys = all.names().stream().map(key).toList();
    Set<String> found = keys.stream().filter(wanted).collect(Collectors.toSet());
    SparseMatrix labels = counter.labels(all);
    IntPredicate isPositive =
        row ->
            Arrays.stream(labels.columns(), labels.start(row), labels.end(row))
                .anyMatch(tag -> found.contains(keys.get(tag)));
    int[] positives = IntStream.range(0, labels.rowCount()).filter(isPositive).toArray();
    double[] chances = chances(labels, positives);
    Corpus sample =
        () -> {
          AtomicInteger rows = new AtomicInteger();
          return steady
              .documents()
              .<Document>mapMulti(
                  (document, keep) -> {
                    int row = rows.getAndIncrement();
                    double chance = row < chances.length ? chances[row] : 0;
                    if (Seeds.fraction(Seeds.derive(seed, row)) < chance) {
                      keep.accept(sampled(document, chance, t -> found.contains(key.apply(t))));
                    }
                  });
        };
    return new TagSample(sample, chances.length, found, positives.length < chances.length);
  }

  private static Document sampled(Document document, double chance, Predicate<String> wanted) {
    List<String> tags = document.tags().stream().filter(wanted).toList();
    return document.toBuilder().tags(tags).weight(document.weight() / chance).build();
  }

  /** Returns each document's chance of being in the sample. */
  private static double[] chances(SparseMatrix labels, int[] positives) {
    double[] chances = new double[labels.rowCount()];
    Arrays.fill(chances, 1);
    int[] negatives = Ints.complement(positives, chances.length);
    double wanted = Math.max(FEWEST_NEGATIVES, (double) NEGATIVES_PER_POSITIVE * positives.length);
    if (negatives.length <= wanted) {
      return chances;
    }
    int[] uses = labels.columnSizes();
    int[] together = labels.select(positives).columnSizes();
    double[] closeness = new double[chances.length];
    double total = 0;
    for (int row : negatives) {
      for (int i = labels.start(row); i < labels.end(row); i++) {
        int tag = labels.columns()[i];
        closeness[row] = Math.max(closeness[row], (double) together[tag] / uses[tag]);
      }
      total += closeness[row];
    }
    double uniform = (total > 0 ? UNIFORM_SHARE : 1) * wanted / negatives.length;
    for (int row : negatives) {
      double focused = total > 0 ? (1 - UNIFORM_SHARE) * wanted * closeness[row] / total : 0;
      chances[row] = Math.min(1, uniform + focused);
    }
    return chances;
  }
}
