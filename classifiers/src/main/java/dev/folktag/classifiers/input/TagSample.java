package dev.folktag.classifiers.input;

import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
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
public record TagSample(Corpus corpus, int standsFor, Set<String> tags, boolean hasNegatives) {
  private static final int FEWEST_NEGATIVES = 6000;
  private static final int NEGATIVES_PER_POSITIVE = 2;
  private static final double UNIFORM_SHARE = 0.4;

  /** Takes a test of tags' identities. */
  public static TagSample of(
      Corpus source, Predicate<String> wanted, UnaryOperator<String> key, long seed) {
    Corpus steady = source.steady();
    TagCounter counter = new TagCounter(key);
    steady.forEach(
        document -> {
          Workers.checkInterrupted();
          counter.add(document.tags());
        });
    TagCounter.Tags all = counter.finish();
    List<String> keys = all.names().stream().map(key).toList();
    Set<String> found = keys.stream().filter(wanted).collect(Collectors.toSet());
    SparseMatrix labels = all.labels();
    boolean[] isWanted = new boolean[keys.size()];
    IntStream.range(0, isWanted.length)
        .forEach(tag -> isWanted[tag] = found.contains(keys.get(tag)));
    int[] positives =
        IntStream.range(0, labels.rowCount())
            .filter(row -> hasAny(labels, row, isWanted))
            .toArray();
    double[] chances = chances(labels, isWanted, positives);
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
                      List<String> tags =
                          document.tags().stream()
                              .filter(t -> found.contains(key.apply(t)))
                              .toList();
                      keep.accept(
                          document.toBuilder()
                              .tags(tags)
                              .weight(document.weight() / chance)
                              .build());
                    }
                  });
        };
    return new TagSample(sample, chances.length, found, positives.length < chances.length);
  }

  /** Returns each document's chance of being in the sample. */
  private static double[] chances(SparseMatrix labels, boolean[] isWanted, int[] positives) {
    int[] uses = labels.columnSizes();
    int[] together = labels.select(positives).columnSizes();
    double[] closeness = new double[labels.rowCount()];
    double total = 0;
    for (int row = 0; row < closeness.length; row++) {
      for (int i = labels.start(row); i < labels.end(row); i++) {
        int tag = labels.columns()[i];
        closeness[row] = Math.max(closeness[row], (double) together[tag] / uses[tag]);
      }
      total += hasAny(labels, row, isWanted) ? 0 : closeness[row];
    }
    double negatives =
        Math.max(FEWEST_NEGATIVES, (double) NEGATIVES_PER_POSITIVE * positives.length);
    double uniform =
        (total > 0 ? UNIFORM_SHARE : 1) * negatives / (closeness.length - positives.length);
    double[] chances = new double[closeness.length];
    for (int row = 0; row < chances.length; row++) {
      double focused = total > 0 ? (1 - UNIFORM_SHARE) * negatives * closeness[row] / total : 0;
      boolean all =
          hasAny(labels, row, isWanted) || closeness.length - positives.length <= negatives;
      chances[row] = all ? 1 : Math.min(1, uniform + focused);
    }
    return chances;
  }

  private static boolean hasAny(SparseMatrix labels, int row, boolean[] tags) {
    for (int i = labels.start(row); i < labels.end(row); i++) {
      if (tags[labels.columns()[i]]) {
        return true;
      }
    }
    return false;
  }
}
