package dev.folktag.cli;

import dev.folktag.core.Corpus;
import dev.folktag.formats.CorpusFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write a corpus as JSON Lines.")
final class ConvertCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private Path corpus = Path.of("");

  @Output
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write, in place of standard output.")
  private @Nullable Path output;

  @Mixin private ReadingOptions reading = new ReadingOptions();

  ConvertCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Corpus source = reading.any(corpus, console.in(), console);
    AtomicLong documents = new AtomicLong();
    AtomicLong tagged = new AtomicLong();
    Corpus counted =
        () ->
            source
                .documents()
                .peek(
                    document -> {
                      documents.incrementAndGet();
                      tagged.addAndGet(document.tags().isEmpty() ? 0 : 1);
                    });
    if (output == null) {
      CorpusFiles.writeJsonLines(counted, console.outBytes());
    } else {
      CorpusFiles.writeJsonLines(counted, output);
    }
    console.say(
        "Wrote %s, %s with tags."
            .formatted(Words.count(documents.get(), "document"), Words.number(tagged.get())));
    return 0;
  }
}
