package dev.folktag.eval;

import dev.folktag.core.Corpus;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ScoredTag;
import dev.folktag.core.Tagger;
import dev.folktag.core.names.TagNames;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Precision and recall in which a near miss in the hierarchy earns credit and a far one costs
 * extra, after Sun and Lim (2001).
 *
 * <p>A wrong tag is compared with each of the document's true tags, and a missed tag with each
 * given one. A comparison is worth 1 − edges / acceptable distance, and an error's credit is their
 * sum, kept from −1 to 1. A tag outside the hierarchy is an ordinary error and counts in no
 * comparison.
 *
 * @param byTag the counts of each tag that was true or given at least once
 */
public record TreeErrors(Map<String, Counts> byTag) {
  /** Copies the map. */
  public TreeErrors {
    byTag = Collections.unmodifiableMap(new LinkedHashMap<>(byTag));
  }

  /**
   * One tag's decisions, with the credit for its errors.
   *
   * @param right given, and true
   * @param wrong given, but not true
   * @param missed true, but not given
   * @param wrongCredit the summed credit of the wrong ones
   * @param missedCredit the summed credit of the missed ones
   */
  public record Counts(
      long right, long wrong, long missed, double wrongCredit, double missedCredit) {
    static final Counts NONE = new Counts(0, 0, 0, 0, 0);

    /** Returns the distance-based precision. */
    public double precision() {
      return earnedOf(right + wrong + missedCredit);
    }

    /** Returns the distance-based recall. */
    public double recall() {
      return earnedOf(right + missed + wrongCredit);
    }

    /** Returns the harmonic mean of the two. */
    public double f1() {
      return Ratio.of(2 * precision() * recall(), precision() + recall());
    }

    Counts plus(Counts other) {
      return new Counts(
          right + other.right,
          wrong + other.wrong,
          missed + other.missed,
          wrongCredit + other.wrongCredit,
          missedCredit + other.missedCredit);
    }

    private double earnedOf(double whole) {
      double earned = right + wrongCredit + missedCredit;
      return earned > 0 ? earned / Math.max(whole, earned) : 0;
    }
  }

  /**
   * Judges the tags that a tagger chooses for a corpus.
   *
   * @param acceptableDistance the number of edges at which an error is an ordinary one; sibling
   *     tags are 2 apart
   */
  public static TreeErrors of(
      Hierarchy hierarchy, int acceptableDistance, Tagger tagger, Corpus corpus) {
    TreeErrorTally tally = new TreeErrorTally(hierarchy, acceptableDistance, tagger::tagKey);
    CorpusBatches.forEach(
        corpus,
        batch -> {
          var chosen = tagger.tagAll(batch);
          for (int i = 0; i < batch.size(); i++) {
            tally.add(chosen.get(i).stream().map(ScoredTag::tag).toList(), batch.get(i).tags());
          }
        });
    return tally.result();
  }

  /** Judges tags already chosen, in any case; both lists have an entry for each document. */
  public static TreeErrors of(
      Hierarchy hierarchy,
      int acceptableDistance,
      List<? extends Collection<String>> given,
      List<? extends Collection<String>> truth) {
    Lengths.requireEqual("sets of given tags", given.size(), truth.size());
    TreeErrorTally tally = new TreeErrorTally(hierarchy, acceptableDistance, TagNames::key);
    for (int i = 0; i < given.size(); i++) {
      tally.add(given.get(i), truth.get(i));
    }
    return tally.result();
  }

  /** Returns the figures of the counts and credits summed over tags. */
  public Average micro() {
    Counts total = byTag.values().stream().reduce(Counts.NONE, Counts::plus);
    return new Average(total.precision(), total.recall(), total.f1());
  }

  /** Returns the mean of the tags' own figures, over the tags that were true at least once. */
  public Average macro() {
    return new Average(mean(Counts::precision), mean(Counts::recall), mean(Counts::f1));
  }

  /** Returns the number of tags that were given but never true, which {@link #macro} leaves out. */
  public int tagsWithoutPositives() {
    return byTag.size() - (int) tested().count();
  }

  private double mean(ToDoubleFunction<Counts> figure) {
    return tested().mapToDouble(figure).average().orElse(0);
  }

  private Stream<Counts> tested() {
    return byTag.values().stream().filter(tag -> tag.right + tag.missed > 0);
  }
}
