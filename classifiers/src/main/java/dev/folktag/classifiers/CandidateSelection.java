package dev.folktag.classifiers;

import dev.folktag.classifiers.Candidate.Verdict;
import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.classifiers.learn.BalancedSample;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.core.Corpus;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.internal.Sites;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Judges every category name of a corpus by {@link CandidateCriteria}. */
final class CandidateSelection {
  private static final int FOLDS = 5;
  private static final double LARGEST_SITE_SHARE = 0.05;

  /** With this many tested, a bound that fails is no longer for want of examples. */
  private static final int AMPLE = 500;

  private final Options options;
  private final CandidateCriteria criteria;
  private final Set<String> excluded;
  private final List<String> names;
  private final SparseMatrix documentsByTag;
  private final long[] sites;
  private final long[] originals;
  private final Problem whole;
  private int done;

  CandidateSelection(Corpus corpus, CandidateCriteria criteria, Options options) {
    this.options = options;
    this.criteria = criteria;
    excluded = criteria.excluded().stream().map(options.tagKey()).collect(Collectors.toSet());
    Prepared prepared =
        Prepared.of(
            () -> corpus.documents().map(d -> d.toBuilder().site(Sites.of(d)).build()), options);
    names = prepared.data().tags();
    documentsByTag = prepared.data().labels().transpose();
    RowFacts facts = prepared.corpus().facts();
    sites = facts.sources();
    originals = facts.ids();
    SparseMatrix rows = prepared.data().features();
    whole =
        new Problem(
            rows,
            List.of(),
            facts.weights(null, sites.length),
            facts.keys(),
            facts.recency(),
            rows.columnCount(),
            List.of(),
            options.seed());
  }

  /** Returns the kept names first, and the commonest first within each verdict. */
  List<Candidate> all() {
    return options.workers().map(names.size(), this::judgeAndReport).stream()
        .sorted(Comparator.comparing((Candidate c) -> !c.kept()).thenComparing(c -> -c.documents()))
        .toList();
  }

  private Candidate judgeAndReport(int tag) {
    Candidate candidate = judge(tag);
    synchronized (this) {
      options.progress().progress("judging", ++done, names.size());
    }
    return candidate;
  }

  private Candidate judge(int tag) {
    String name = names.get(tag);
    int[] positives =
        Arrays.copyOfRange(
            documentsByTag.columns(), documentsByTag.start(tag), documentsByTag.end(tag));
    int siteCount = (int) Arrays.stream(positives).mapToLong(row -> sites[row]).distinct().count();
    int perKind = Math.min(positives.length, sites.length - positives.length);
    Verdict untested = null;
    if (excluded.contains(options.tagKey().apply(name))) {
      untested = Verdict.EXCLUDED;
    } else if (siteCount < criteria.minSites()) {
      untested = Verdict.TOO_FEW_SITES;
    } else if (perKind < 2 || criteria.lowerBound(1, 2 * perKind) <= criteria.minAccuracy()) {
      untested = Verdict.TOO_FEW_EXAMPLES;
    }
    if (untested != null) {
      return new Candidate(name, untested, siteCount, positives.length, 0, 0, 0);
    }
    BalancedSample sample = BalancedSample.of(whole, positives, Seeds.derive(options.seed(), name));
    int[] folds = folds(sample);
    double[] scores = sample.crossValidate(options.learner(), row -> folds[row]);
    int tested = Math.min(distinct(sample, true), distinct(sample, false));
    double accuracy = (shareRight(sample, scores, true) + shareRight(sample, scores, false)) / 2;
    double bound = criteria.lowerBound(accuracy, 2 * tested);
    Verdict verdict =
        bound > criteria.minAccuracy()
            ? Verdict.KEPT
            : accuracy > criteria.minAccuracy() && 2 * tested < AMPLE
                ? Verdict.TOO_FEW_EXAMPLES
                : Verdict.NOT_DESCRIPTIVE;
    return new Candidate(
        name, verdict, siteCount, positives.length, scores.length, accuracy, bound);
  }

  /** Counts the documents of one kind. Near copies show no more than one of them does. */
  private int distinct(BalancedSample sample, boolean positive) {
    return (int)
        IntStream.range(0, sample.rows().length)
            .filter(row -> sample.isPositive(row) == positive)
            .mapToLong(row -> originals[sample.rows()[row]])
            .distinct()
            .count();
  }

  /**
   * Returns the accuracy on one kind of document. A whole site is tested at once and tends to be
   * all right or all wrong, so a prolific one is not allowed to decide the verdict.
   */
  private double shareRight(BalancedSample sample, double[] scores, boolean positive) {
    int[] rows =
        IntStream.range(0, scores.length)
            .filter(row -> sample.isPositive(row) == positive)
            .toArray();
    Long2IntOpenHashMap sizes = new Long2IntOpenHashMap();
    for (int row : rows) {
      sizes.addTo(group(sample, row), 1);
    }
    double most = Math.max(1, LARGEST_SITE_SHARE * rows.length);
    double all = 0;
    double right = 0;
    for (int row : rows) {
      double weight = Math.min(1, most / sizes.get(group(sample, row)));
      all += weight;
      right += (scores[row] > 0) == positive ? weight : 0;
    }
    return right / all;
  }

  /** Returns what a row is tested together with: its site, or under the paper's rule its copies. */
  private long group(BalancedSample sample, int row) {
    return (criteria.strict() ? sites : originals)[sample.rows()[row]];
  }

  /**
   * Deals out sites, or documents, to the fold with the fewest of their kind, positives first. Even
   * folds matter: where a fold has more than its share of a kind, the others teach too little of
   * it.
   */
  private int[] folds(BalancedSample sample) {
    int[] folds = new int[sample.rows().length];
    Long2IntOpenHashMap dealt = new Long2IntOpenHashMap();
    for (boolean positive : new boolean[] {true, false}) {
      int[] sizes = new int[FOLDS];
      for (int row = 0; row < folds.length; row++) {
        if (sample.isPositive(row) == positive) {
          folds[row] = dealt.computeIfAbsent(group(sample, row), unseen -> emptiest(sizes));
          sizes[folds[row]]++;
        }
      }
    }
    return folds;
  }

  private static int emptiest(int[] sizes) {
    int best = 0;
    for (int fold = 1; fold < sizes.length; fold++) {
      best = sizes[fold] < sizes[best] ? fold : best;
    }
    return best;
  }
}
