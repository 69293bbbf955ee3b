package dev.folktag.cli.measure;

import static java.util.Objects.requireNonNull;

import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.Training;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.folksonomy.CorpusStatistics;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.Propensities;
import dev.folktag.eval.split.Split;
import dev.folktag.eval.split.Splits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Trains and tests every variant on the same folds. Models take turns, each with all the threads,
 * so that their times can be compared and only one is in memory.
 */
public record VariantComparer(int folds, long seed, Workers workers, ProgressListener progress) {
  /** Reads the corpus once, and leaves out its untagged documents. */
  public Comparison run(Corpus corpus, Map<Variant, FolktagTrainer> trainers) {
    Corpus all = Corpus.of(corpus.toList());
    List<Split> splits =
        Splits.kFold(all.filter(document -> !document.tags().isEmpty()), folds, seed);
    Map<Variant, List<Outcome>> byFold = new EnumMap<>(Variant.class);
    long done = 0;
    for (Split split : splits) {
      Propensities propensities = Propensities.of(split.train());
      for (Variant variant : Variant.values()) {
        progress.progress("comparing", done++, (long) folds * Variant.values().length);
        Training training = requireNonNull(trainers.get(variant)).run(split.train());
        Outcome outcome = test(training, split.test().toList(), propensities);
        byFold.computeIfAbsent(variant, first -> new ArrayList<>()).add(outcome);
      }
    }
    Map<Variant, Outcome> pooled = new EnumMap<>(Variant.class);
    byFold.forEach((variant, outcomes) -> pooled.put(variant, Outcome.pool(outcomes)));
    return new Comparison(CorpusStatistics.of(all), folds, pooled);
  }

  private Outcome test(Training training, List<Document> documents, Propensities propensities) {
    TagModel model = training.model().withThreads(workers.threads());
    Evaluation evaluation =
        Evaluation.of(model, Corpus.of(documents), propensities, ProgressListener.NONE);
    // Timed apart, since an evaluation also ranks and counts.
    long start = System.nanoTime();
    var chosen = model.tagAll(documents);
    Duration tagging = Duration.ofNanos(System.nanoTime() - start);
    NodeFigures nodes = NodeFigures.of(model, documents, workers);
    return new Outcome(
        Measurement.of(evaluation, nodes, model.hierarchy()),
        BatchCounts.of(documents, chosen),
        training.learn(),
        tagging);
  }
}
