package dev.folktag.cli.evaluate;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.Output;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.cli.options.ThreadsOption;
import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import dev.folktag.core.support.AtomicFile;
import dev.folktag.eval.promotion.PromotionCheck;
import dev.folktag.eval.promotion.Standing;
import dev.folktag.eval.promotion.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "promote", description = "Replace the model in use, unless the new one is worse.")
public final class PromoteCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(index = "0", paramLabel = "NEW", description = "A file written by train.")
  private Path newFile = Path.of("");

  @Output
  @Parameters(index = "1", paramLabel = "CURRENT", description = "The model in use, if any yet.")
  private Path currentFile = Path.of("");

  @Option(
      names = "--check",
      required = true,
      paramLabel = "CORPUS",
      description = "Recent tagged documents that neither model trained on.")
  private Path corpus = Path.of("");

  @Mixin private PromotionOptions limits = new PromotionOptions();

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Mixin private ReadingOptions reading = new ReadingOptions();

  public PromoteCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    PromotionCheck check = limits.check();
    int threadCount = threads.count();
    Corpus documents = reading.tagged(corpus, console);
    // Read once, so that a training that rewrites NEW meanwhile cannot slip in unchecked.
    byte[] bytes = Files.readAllBytes(Inputs.notFolder(newFile));
    byte[] inUse =
        Files.notExists(currentFile) ? null : Files.readAllBytes(Inputs.notFolder(currentFile));

    TagModel candidate = load(newFile, bytes).withThreads(threadCount);
    Verdict verdict =
        inUse == null
            ? check.judgeFirst(candidate, documents)
            : check.judge(candidate, load(currentFile, inUse).withThreads(threadCount), documents);
    summarise(verdict);
    if (!verdict.accepted()) {
      throw new FolktagException(
          newFile + " was not promoted:\n  " + String.join("\n  ", verdict.reasons()));
    }
    AtomicFile.replace(currentFile, inUse, out -> out.write(bytes));
    console.say(
        "Promoted " + newFile + " to " + currentFile + (inUse == null ? ", a new file." : "."));
    return 0;
  }

  private static TagModel load(Path file, byte[] bytes) throws IOException {
    try {
      return Folktag.load(new ByteArrayInputStream(bytes));
    } catch (FolktagException e) {
      throw new FolktagException(file + ": " + e.getMessage(), e);
    }
  }

  private void summarise(Verdict verdict) {
    console.say("Checked on " + Words.count(verdict.documents(), "tagged document") + ".");
    console.say("current: " + verdict.current().map(PromoteCommand::describe).orElse("none"));
    console.say("new:     " + describe(verdict.candidate()));
  }

  private static String describe(Standing model) {
    return String.join(
        ", ",
        "micro-F1 " + Words.percent(model.microF1()),
        "P@1 " + Words.percent(model.precisionAtOne()),
        "precision " + Words.percent(model.chosen().precision()),
        Words.count(model.tags(), "tag"),
        Words.count(model.trainingDocuments().orElseThrow(), "training document"));
  }
}
