package dev.folktag.cli.measure;

import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.Training;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.ProgressListener;
import dev.folktag.core.Trainer;
import dev.folktag.core.folksonomy.CorpusStatistics;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Evaluation;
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
    Map<Variant, Outcome> outcomes = new EnumMap<>(Variant.class);
    trainers.forEach(
        (variant, trainer) -> outcomes.put(variant, test(trainer, splits, outcomes.size())));
    return new Comparison(CorpusStatistics.of(all), folds, outcomes);
  }

  private Outcome test(FolktagTrainer trainer, List<Split> splits, int variantsDone) {
    List<Duration> learning = new ArrayList<>();
    Trainer timed =
        corpus -> {
          long done = (long) variantsDone * folds + learning.size();
          progress.progress("comparing", done, (long) folds * Variant.values().length);
          Training training = trainer.run(corpus);
          learning.add(training.learn());
          return training.model().withThreads(workers.threads());
        };
    List<FoldFigures> figures = new ArrayList<>();
    Evaluation evaluation =
        Splits.crossValidate(
            timed,
            splits,
            (model, split) -> figures.add(examine((TagModel) model, split.test().toList())));
    NodeFigures nodes = NodeFigures.pool(figures.stream().map(FoldFigures::nodes).toList());
    return new Outcome(
        Measurement.of(evaluation, nodes, figures.get(0).hierarchy()),
        figures.stream().flatMap(fold -> fold.batches().stream()).toList(),
        learning.stream().reduce(Duration.ZERO, Duration::plus),
        figures.stream().map(FoldFigures::tagging).reduce(Duration.ZERO, Duration::plus));
  }

  private FoldFigures examine(TagModel model, List<Document> documents) {
    // Timed apart, since an evaluation also ranks and counts.
    long start = System.nanoTime();
    var chosen = model.tagAll(documents);
    Duration tagging = Duration.ofNanos(System.nanoTime() - start);
    return new FoldFigures(
        NodeFigures.of(model, documents, workers),
        model.hierarchy(),
        BatchCounts.of(documents, chosen),
        tagging);
  }

  /** What a comparison needs of a fold, besides its evaluation. */
  private record FoldFigures(
      NodeFigures nodes, Hierarchy hierarchy, List<Confusion> batches, Duration tagging) {}
}
