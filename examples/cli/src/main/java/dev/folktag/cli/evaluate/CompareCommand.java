package dev.folktag.cli.evaluate;

import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.io.UsageException;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.measure.Comparison;
import dev.folktag.cli.measure.Variant;
import dev.folktag.cli.measure.VariantComparer;
import dev.folktag.cli.options.PresetOption;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.cli.options.ThreadsOption;
import dev.folktag.cli.report.ComparisonReport;
import dev.folktag.cli.report.ComparisonTables;
import dev.folktag.cli.report.Findings;
import dev.folktag.core.support.Workers;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Cross-validate Naive Bayes and the SVM, flat and hierarchical.")
public final class CompareCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private Path corpus = Path.of("");

  @Option(names = "--folds", paramLabel = "K", description = "The number of folds (default: 4).")
  private int folds = 4;

  @Mixin private PresetOption preset = new PresetOption();

  @Option(names = "--json", description = "Print the figures as JSON, not as tables.")
  private boolean asJson;

  @Mixin private ReportOption report = new ReportOption();

  @Option(names = "--seed", paramLabel = "N", description = "Seed the folds and the training.")
  private long seed = 1;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Mixin private ReadingOptions reading = new ReadingOptions();

  public CompareCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (preset.name().filter(name -> !name.equals("wirantono")).isPresent()) {
      throw new UsageException("--preset must be wirantono, not " + preset.name().get());
    }
    if (folds < 2) {
      throw new UsageException("--folds must be at least 2, not " + folds);
    }
    Map<Variant, FolktagTrainer> trainers = new EnumMap<>(Variant.class);
    for (Variant variant : Variant.values()) {
      trainers.put(variant, trainer(variant));
    }

    Comparison comparison =
        new VariantComparer(folds, seed, Workers.of(threads.count()), console.progress())
            .run(reading.tagged(corpus, console), trainers);
    String scope = scope(comparison);
    // First, so that a reader that closes the pipe does not cost the report.
    report.write(() -> ComparisonReport.of(Inputs.name(corpus), scope, comparison));
    if (asJson) {
      JsonLine.write(console.out(), json -> ComparisonJson.writeFields(json, comparison));
    } else {
      console.out().write(scope + "\n\n" + ComparisonTables.text(comparison) + "\n");
      console.out().write(String.join("\n", Findings.of(comparison)) + "\n");
    }
    return 0;
  }

  private FolktagTrainer trainer(Variant variant) {
    FolktagTrainer.Builder trainer = preset.trainer().seed(seed).threads(threads.count());
    if (variant.isBayes()) {
      trainer.learner(Learner.naiveBayes());
    }
    if (!variant.isHierarchical()) {
      trainer.hierarchy(HierarchyMethod.flat());
    } else if (preset.name().isEmpty()) {
      // Left to itself, the library keeps a small corpus flat.
      trainer.hierarchy(HierarchyMethod.balanced(16, 64));
    }
    return trainer.build();
  }

  private String scope(Comparison comparison) {
    int untagged = comparison.corpus().untagged();
    return String.join(
        ", ",
        Words.count(comparison.documents(), "document")
            + (untagged == 0 ? "" : " (" + Words.number(untagged) + " more left out, untagged)"),
        Words.count(comparison.corpus().tags().size(), "tag"),
        Words.count(folds, "fold"),
        preset.name().map(name -> "preset " + name).orElse("default settings"),
        "seed " + seed);
  }
}
