package dev.folktag.cli.data;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.Output;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.core.Corpus;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.formats.options.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write a corpus as JSON Lines.")
public final class ConvertCommand implements Callable<Integer> {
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

  public ConvertCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Corpus source = reading.described(corpus, ReadOptions.defaults(), console);
    if (output == null) {
      CorpusFiles.writeJsonLines(source, console.outBytes());
    } else {
      CorpusFiles.writeJsonLines(source, output);
    }
    return 0;
  }
}
