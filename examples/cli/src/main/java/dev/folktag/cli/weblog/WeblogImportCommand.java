package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.core.Corpus;
import dev.folktag.weblog.Weblog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Store the documents of a corpus as articles.")
final class WeblogImportCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private Path corpus = Path.of("");

  @Mixin private ReadingOptions reading = new ReadingOptions();
  @Mixin private DatabaseOption database = new DatabaseOption();

  WeblogImportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Corpus documents = reading.any(corpus, console.in(), console);
    try (Weblog weblog = database.openOrCreate(console)) {
      long added = weblog.store().articles().add(documents);
      console.say("Stored " + Words.count(added, "new article") + ".");
    }
    return 0;
  }
}
