package dev.folktag.cli.evaluate;

import dev.folktag.classifiers.TagModel;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.measure.FullEvaluation;
import dev.folktag.cli.measure.Measurement;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.cli.options.RulesOption;
import dev.folktag.cli.options.ThreadsOption;
import dev.folktag.cli.report.EvaluationReport;
import dev.folktag.cli.report.Page;
import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Tagger;
import dev.folktag.core.folksonomy.CorpusStatistics;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.Propensities;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "evaluate", description = "Measure a model on tagged documents it has not seen.")
public final class EvaluateCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A file written by train.")
  private Path modelFile = Path.of("");

  @Parameters(index = "1", paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private Path corpus = Path.of("");

  @Option(names = "--json", description = "Print the figures as JSON, not as tables.")
  private boolean asJson;

  @Option(
      names = "--full",
      description = "Also measure ROC areas, groups of tags, and errors by distance in the tree.")
  private boolean full;

  @Option(
      names = "--propensities",
      paramLabel = "TRAINING",
      description = "Also measure PSP@k, weighing tags by their rarity in this corpus.")
  private @Nullable Path trainingCorpus;

  @Mixin private ReportOption report = new ReportOption();

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Mixin private RulesOption rules = new RulesOption();

  @Mixin private ReadingOptions reading = new ReadingOptions();

  public EvaluateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Workers workers = Workers.of(threads.count());
    boolean inFull = full || report.isWanted();
    Corpus source = reading.tagged(corpus, console);
    TagModel model = Inputs.model(modelFile).withThreads(workers.threads());
    // The further figures take further passes, which standard input would not allow.
    Corpus documents = inFull ? Corpus.of(source.toList()) : source;

    Tagger tagger = rules.applyTo(model, console);
    Corpus truth = rules.rewrite(documents, model);
    Evaluation evaluation = Evaluation.of(tagger, truth, propensities(model), console.progress());
    if (evaluation.untagged() == evaluation.documents()) {
      throw new FolktagException(corpus + ": no document has tags to measure the model against");
    }
    Optional<FullEvaluation> further =
        inFull ? Optional.of(FullEvaluation.of(model, documents, workers)) : Optional.empty();
    report.write(
        () ->
            page(
                Measurement.of(evaluation, further.orElseThrow().nodes(), model.hierarchy()),
                evaluation,
                truth,
                model::tagKey));
    print(evaluation, further);
    return 0;
  }

  private Propensities propensities(TagModel model) throws IOException {
    if (trainingCorpus == null) {
      return Propensities.UNIFORM;
    }
    return Propensities.of(
        rules.rewrite(reading.tagged(trainingCorpus, console), model), model::tagKey);
  }

  private Page page(
      Measurement figures, Evaluation evaluation, Corpus documents, UnaryOperator<String> tagKey) {
    String heading = Inputs.name(modelFile) + " on " + Inputs.name(corpus);
    String scope = EvaluationText.scope(evaluation).strip().replace("\n", ", ");
    return EvaluationReport.of(heading, scope, figures, CorpusStatistics.of(documents), tagKey);
  }

  private void print(Evaluation evaluation, Optional<FullEvaluation> further) throws IOException {
    boolean propensityScored = trainingCorpus != null;
    Writer out = console.out();
    if (asJson) {
      JsonLine.write(
          out, json -> EvaluationJson.writeFields(json, evaluation, propensityScored, further));
    } else {
      out.write(EvaluationText.overall(evaluation));
      out.write(propensityScored ? EvaluationText.propensityScored(evaluation) : "");
      out.write(further.map(EvaluationText::full).orElse(""));
      out.write("\n" + EvaluationText.byTag(evaluation));
    }
  }
}
