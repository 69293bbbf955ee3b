package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.learn.BalancedSample;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.core.Corpus;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.internal.Sites;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Tests how well a classifier can tell the documents of each category name from others (Ohkura et
 * al. 2006, section 4).
 */
public final class NameTrials {
  private static final int FOLDS = 5;
  private static final double LARGEST_SITE_SHARE = 0.05;

  private final TrainingOptions options;
  private final List<String> names;
  private final List<DocumentFacts> facts;
  private final SparseMatrix documentsByTag;
  private final Problem whole;
  private final boolean bySite;

  /**
   * How a name's classifier did.
   *
   * @param tested on how many documents, with the name and without
   * @param distinct how many of the scarcer kind were not copies of each other
   * @param accuracy the mean of its recall on the two kinds
   */
  public record Score(int tested, int distinct, double accuracy) {}

  /** Reads a corpus. A document is tested with the rest of its site, or else with its copies. */
  public NameTrials(Corpus corpus, TrainingOptions options, boolean bySite) {
    this.options = options;
    this.bySite = bySite;
    // A name's popularity is counted in sites, and there a host must do if nothing else is known.
    Corpus sited = () -> corpus.documents().map(d -> d.toBuilder().site(Sites.of(d)).build());
    TrainingSet set = TrainingSet.of(new LocalCorpus(sited, options), options);
    Dataset rows = set.rows().sample();
    names = set.tags().names();
    facts = rows.facts();
    documentsByTag = rows.labels().transpose();
    whole =
        new Problem(
            rows.features(),
            List.of(),
            RowWeights.fit(facts, null).of(facts),
            rows.keys(),
            rows.recency(),
            rows.features().columnCount(),
            List.of(),
            options.settings().seed());
  }

  public List<String> names() {
    return names;
  }

  public int documents() {
    return facts.size();
  }

  /** Returns the rows that have a name. */
  public int[] rowsOf(int tag) {
    return Arrays.copyOfRange(
        documentsByTag.columns(), documentsByTag.start(tag), documentsByTag.end(tag));
  }

  public int sitesOf(int tag) {
    return (int)
        IntStream.of(rowsOf(tag)).mapToLong(row -> facts.get(row).source()).distinct().count();
  }

  public Score test(int tag) {
    BalancedSample sample =
        BalancedSample.of(whole, rowsOf(tag), Seeds.derive(whole.seed(), names.get(tag)));
    int[] yes = IntStream.range(0, sample.rows().length).filter(sample::isPositive).toArray();
    int[] no = Ints.complement(yes, sample.rows().length);
    int[] folds = folds(sample, yes, no);
    double[] scores = sample.crossValidate(options.settings().learner(), row -> folds[row]);
    double accuracy =
        (shareRight(sample, yes, row -> scores[row] > 0)
                + shareRight(sample, no, row -> scores[row] <= 0))
            / 2;
    return new Score(
        scores.length, Math.min(distinct(sample, yes), distinct(sample, no)), accuracy);
  }

  private int distinct(BalancedSample sample, int[] rows) {
    return (int)
        IntStream.of(rows).mapToLong(row -> facts.get(sample.rows()[row]).id()).distinct().count();
  }

  /**
   * Returns the accuracy on one kind of document. A whole site is tested at once and tends to be
   * all right or all wrong, so a prolific one is not allowed to decide the verdict.
   */
  private double shareRight(BalancedSample sample, int[] rows, IntPredicate isRight) {
    Long2IntOpenHashMap sizes = new Long2IntOpenHashMap();
    IntStream.of(rows).forEach(row -> sizes.addTo(group(sample, row), 1));
    double most = Math.max(1, LARGEST_SITE_SHARE * rows.length);
    double all = 0;
    double right = 0;
    for (int row : rows) {
      double weight = Math.min(1, most / sizes.get(group(sample, row)));
      all += weight;
      right += isRight.test(row) ? weight : 0;
    }
    return right / all;
  }

  private long group(BalancedSample sample, int row) {
    DocumentFacts document = facts.get(sample.rows()[row]);
    return bySite ? document.source() : document.id();
  }

  /**
   * Deals out groups to the fold with the fewest of their kind. Even folds matter: where one has
   * more than its share of a kind, the others teach too little of it.
   */
  private int[] folds(BalancedSample sample, int[]... kinds) {
    int[] folds = new int[sample.rows().length];
    Long2IntOpenHashMap dealt = new Long2IntOpenHashMap();
    for (int[] rows : kinds) {
      int[] sizes = new int[FOLDS];
      for (int row : rows) {
        folds[row] = dealt.computeIfAbsent(group(sample, row), unseen -> emptiest(sizes));
        sizes[folds[row]]++;
      }
    }
    return folds;
  }

  private static int emptiest(int[] sizes) {
    return IntStream.range(0, sizes.length)
        .reduce(0, (best, fold) -> sizes[fold] < sizes[best] ? fold : best);
  }
}
