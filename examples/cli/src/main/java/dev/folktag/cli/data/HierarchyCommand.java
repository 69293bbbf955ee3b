package dev.folktag.cli.data;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.Output;
import dev.folktag.cli.io.UsageException;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.options.HierarchyChoice;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.cli.options.ThreadsOption;
import dev.folktag.core.Corpus;
import dev.folktag.core.Hierarchy;
import dev.folktag.formats.HierarchyFiles;
import dev.folktag.formats.HierarchyFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "hierarchy", description = "Arrange a corpus's tags in a tree.")
public final class HierarchyCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private Path corpus = Path.of("");

  @Option(
      names = "--method",
      paramLabel = "METHOD|FILE",
      description =
          "One of "
              + HierarchyChoice.METHODS
              + ", or a JSON file. The default, auto, is that of train.")
  private String method = "auto";

  @Option(
      names = "--format",
      paramLabel = "text|json|dot",
      description = "By default, what the output's extension says, or text.")
  private @Nullable String format;

  @Output
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write, in place of standard output.")
  private @Nullable Path output;

  @Option(names = "--seed", paramLabel = "N", description = "Seed the random choices.")
  private @Nullable Long seed;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Mixin private ReadingOptions reading = new ReadingOptions();

  public HierarchyCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    HierarchyFormat layout = format();
    FolktagTrainer trainer = trainer();
    Corpus documents = reading.tagged(corpus, console);

    Hierarchy tree = trainer.hierarchy(documents);
    if (output == null) {
      console.out().write(HierarchyFiles.toString(tree, layout));
      console.flush();
    } else {
      HierarchyFiles.write(tree, layout, output);
    }
    summarise(tree);
    return 0;
  }

  private FolktagTrainer trainer() {
    FolktagTrainer.Builder trainer =
        Folktag.trainer().threads(threads.count()).progress(console.progress());
    HierarchyChoice.apply("--method", method, trainer);
    if (seed != null) {
      trainer.seed(seed);
    }
    return trainer.build();
  }

  private HierarchyFormat format() {
    if (format == null) {
      return output == null ? HierarchyFormat.TEXT : HierarchyFormat.of(output);
    }
    return switch (format) {
      case "text" -> HierarchyFormat.TEXT;
      case "json" -> HierarchyFormat.JSON;
      case "dot" -> HierarchyFormat.DOT;
      default -> throw new UsageException("--format must be text, json or dot, not " + format);
    };
  }

  private void summarise(Hierarchy tree) {
    int[] depths = new int[tree.size()];
    int levels = 0;
    int tags = 0;
    for (int node = Hierarchy.ROOT + 1; node < tree.size(); node++) {
      depths[node] = depths[tree.parent(node)] + 1;
      levels = Math.max(levels, depths[node]);
      tags += tree.tag(node).isPresent() ? 1 : 0;
    }
    String nodes =
        Words.count(tags, "tag") + " and " + Words.count(tree.size() - 1L - tags, "group");
    console.say("Arranged " + nodes + " in " + Words.count(levels, "level") + ".");
  }
}
