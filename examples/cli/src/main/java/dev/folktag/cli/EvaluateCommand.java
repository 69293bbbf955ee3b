package dev.folktag.cli;

import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Tagger;
import dev.folktag.eval.Evaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "evaluate", description = "Measure a model on tagged documents it has not seen.")
final class EvaluateCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A file written by train.")
  private Path modelFile = Path.of("");

  @Parameters(index = "1", paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private Path corpus = Path.of("");

  @Option(names = "--json", description = "Print the figures as JSON, not as tables.")
  private boolean asJson;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  EvaluateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    int threadCount = threads.count();
    Corpus documents = Inputs.corpus(corpus, console.in());
    Tagger model = Inputs.model(modelFile).withThreads(threadCount);
    Evaluation evaluation = Evaluation.of(model, documents, console.progress());
    if (evaluation.untagged() == evaluation.documents()) {
      throw new FolktagException(corpus + ": no document has tags to measure the model against");
    }
    if (asJson) {
      JsonLine.write(console.out(), json -> EvaluationJson.writeFields(json, evaluation));
    } else {
      console.out().write(EvaluationText.overall(evaluation));
      console.out().write("\n" + EvaluationText.byTag(evaluation));
    }
    return 0;
  }
}
