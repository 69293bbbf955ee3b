package dev.folktag.classifiers;

import dev.folktag.classifiers.Candidate.Verdict;
import dev.folktag.classifiers.train.NameTrials;
import java.util.Collection;
import java.util.List;

/**
 * When a category name makes a good tag (Ohkura et al. 2006, section 4): enough sites use it, and a
 * classifier can tell its documents from others.
 *
 * @param minSites the fewest sites that must use it
 * @param minAccuracy what the lower confidence bound of its balanced accuracy must pass
 * @param strict whether it is tested on other sites than those trained on, under Wilson's bound;
 *     the paper tests on any documents, under the normal approximation
 * @param excluded names that are never kept
 */
public record CandidateCriteria(
    int minSites, double minAccuracy, boolean strict, List<String> excluded) {
  /** 5 sites and 75%, strictly: a name that only identifies sites fails, as does a lucky few. */
  public static final CandidateCriteria DEFAULT = new CandidateCriteria(5, 0.75, true, List.of());

  /** 5 sites and 75%, as in the paper. */
  public static final CandidateCriteria OHKURA = new CandidateCriteria(5, 0.75, false, List.of());

  private static final double Z = 2.58;

  /** With this many tested, a bound that fails is no longer for want of examples. */
  private static final int AMPLE = 500;

  /** Checks the limits. */
  public CandidateCriteria {
    if (minSites < 1) {
      throw new IllegalArgumentException("minSites must be at least 1, not " + minSites);
    }
    if (!(minAccuracy >= 0.5 && minAccuracy < 1)) {
      throw new IllegalArgumentException(
          "minAccuracy must be from 0.5 to under 1, not " + minAccuracy);
    }
    excluded = List.copyOf(excluded);
  }

  /** Returns these criteria with an exclusion list. */
  public CandidateCriteria excluding(Collection<String> names) {
    return new CandidateCriteria(minSites, minAccuracy, strict, List.copyOf(names));
  }

  /** Judges one name, and tests it only if the result could matter. */
  Candidate judge(NameTrials trials, int tag, boolean isExcluded) {
    String name = trials.names().get(tag);
    int sites = trials.sitesOf(tag);
    int documents = trials.rowsOf(tag).length;
    int perKind = Math.min(documents, trials.documents() - documents);
    if (isExcluded
        || sites < minSites
        || perKind < 2
        || lowerBound(1, 2 * perKind) <= minAccuracy) {
      Verdict untested = sites < minSites ? Verdict.TOO_FEW_SITES : Verdict.TOO_FEW_EXAMPLES;
      return new Candidate(
          name, isExcluded ? Verdict.EXCLUDED : untested, sites, documents, 0, 0, 0);
    }
    NameTrials.Score score = trials.test(tag);
    double bound = lowerBound(score.accuracy(), 2 * score.distinct());
    boolean promising = score.accuracy() > minAccuracy && 2 * score.distinct() < AMPLE;
    Verdict failed = promising ? Verdict.TOO_FEW_EXAMPLES : Verdict.NOT_DESCRIPTIVE;
    return new Candidate(
        name,
        bound > minAccuracy ? Verdict.KEPT : failed,
        sites,
        documents,
        score.tested(),
        score.accuracy(),
        bound);
  }

  double lowerBound(double accuracy, int tested) {
    double variance = accuracy * (1 - accuracy) / tested;
    if (!strict) {
      return Math.max(0, accuracy - Z * Math.sqrt(variance));
    }
    double pull = Z * Z / tested;
    return Math.max(
        0, (accuracy + pull / 2 - Z * Math.sqrt(variance + pull / (4.0 * tested))) / (1 + pull));
  }
}
