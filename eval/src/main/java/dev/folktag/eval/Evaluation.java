package dev.folktag.eval;

import static java.util.stream.Collectors.toSet;

import dev.folktag.core.Corpus;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.Tagger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * How well a tagger did on tagged documents. Spellings with one {@link Tagger#tagKey} are one tag.
 *
 * @param documents the number of documents
 * @param untagged how many of those had no tags, so that any tag given to them was wrong
 * @param known the choices for each tag that the tagger can give, in the tagger's order
 * @param unknown the true tags that the tagger cannot give, all of them misses
 * @param ranking where true tags came among each document's best {@link #RANKED}
 * @param calibration the probabilities of those same ranked tags
 * @param reliability the curve that {@code calibration} sums up
 */
public record Evaluation(
    long documents,
    long untagged,
    Decisions known,
    Decisions unknown,
    Ranking ranking,
    Calibration calibration,
    Reliability reliability) {
  /** How many tags are ranked for each document. */
  public static final int RANKED = 10;

  /** Tags and ranks a corpus in one pass, holding a batch of it at a time. */
  public static Evaluation of(Tagger tagger, Corpus corpus) {
    return of(tagger, corpus, ProgressListener.NONE);
  }

  /** Evaluates as {@link #of(Tagger, Corpus)} does, reporting the documents done. */
  public static Evaluation of(Tagger tagger, Corpus corpus, ProgressListener progress) {
    return of(tagger, corpus, Propensities.UNIFORM, progress);
  }

  /**
   * Evaluates with the weights for {@link Ranking#propensityScoredPrecisionAt}, which are otherwise
   * uniform.
   */
  public static Evaluation of(
      Tagger tagger, Corpus corpus, Propensities propensities, ProgressListener progress) {
    EvaluationTally tally = new EvaluationTally(tagger, propensities);
    CorpusBatches.forEach(
        corpus,
        batch -> {
          var chosen = tagger.tagAll(batch);
          var ranked = tagger.rankAll(batch, RANKED);
          for (int i = 0; i < batch.size(); i++) {
            tally.add(batch.get(i).tags(), chosen.get(i), ranked.get(i));
          }
          progress.progress("evaluating", tally.documents(), -1);
        });
    return tally.result();
  }

  /**
   * Pools the evaluations of several folds. A tag is known if any fold knew it, and then includes
   * its misses in the folds that did not.
   *
   * @param tagKey the taggers' {@link Tagger#tagKey}
   * @throws IllegalArgumentException if there are no folds
   */
  public static Evaluation sum(List<Evaluation> folds, UnaryOperator<String> tagKey) {
    if (folds.isEmpty()) {
      throw new IllegalArgumentException("there must be at least one fold");
    }
    Set<String> knownKeys =
        folds.stream()
            .flatMap(fold -> fold.known.byTag().keySet().stream())
            .map(tagKey)
            .collect(toSet());
    Map<String, Confusion> known = new LinkedHashMap<>();
    Map<String, Confusion> unknown = new LinkedHashMap<>();
    Decisions.sum(folds.stream().map(Evaluation::includingUnknown).toList(), tagKey)
        .byTag()
        .forEach(
            (tag, counts) ->
                (knownKeys.contains(tagKey.apply(tag)) ? known : unknown).put(tag, counts));
    Reliability reliability =
        folds.stream().map(Evaluation::reliability).reduce(Reliability::plus).orElseThrow();
    return new Evaluation(
        folds.stream().mapToLong(Evaluation::documents).sum(),
        folds.stream().mapToLong(Evaluation::untagged).sum(),
        new Decisions(known),
        new Decisions(unknown),
        folds.stream().map(Evaluation::ranking).reduce(Ranking::plus).orElseThrow(),
        Calibration.sum(folds.stream().map(Evaluation::calibration).toList(), reliability),
        reliability);
  }

  /** Returns the choices for known and unknown tags together: the stricter view. */
  public Decisions includingUnknown() {
    Map<String, Confusion> all = new LinkedHashMap<>(known.byTag());
    all.putAll(unknown.byTag());
    return new Decisions(all);
  }
}
