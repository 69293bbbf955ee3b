package dev.folktag.cli.tag;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.classifiers.Policy;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.TagQuery;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.io.Stopwatch;
import dev.folktag.cli.io.UsageException;
import dev.folktag.cli.options.PolicyOptions;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.cli.options.RulesOption;
import dev.folktag.cli.options.ThreadsOption;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.Tagger;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tag", description = "Tag documents, printing a line of JSON for each.")
public final class TagCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A file written by train.")
  private Path modelFile = Path.of("");

  @Parameters(index = "1", arity = "0..1", paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private @Nullable Path corpus;

  @Option(names = "--text", paramLabel = "TEXT", description = "Tag this text, not a corpus.")
  private @Nullable String text;

  @Mixin private PolicyOptions policyOptions = new PolicyOptions();

  @Mixin private QueryOptions queryOptions = new QueryOptions();

  @Option(
      names = "--explain",
      description = "Add the words behind each tag, and the share of words known.")
  private boolean explain;

  @Option(names = "--stats", description = "End standard error with timings as JSON.")
  private boolean stats;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Mixin private RulesOption rules = new RulesOption();

  @Mixin private ReadingOptions reading = new ReadingOptions();

  public TagCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if ((corpus == null) == (text == null)) {
      throw new UsageException("give exactly one of CORPUS, - and --text TEXT");
    }
    Optional<Policy> policy = policyOptions.policy();
    Stopwatch loading = new Stopwatch();
    TagModel model = Inputs.model(modelFile).withThreads(threads.count());
    Duration load = loading.elapsed();

    model = policy.map(model::withPolicy).orElse(model);
    Tagger tagger = rules.applyTo(queried(model), console);
    TagPrinter printer = new TagPrinter(model, tagger, explain, console);
    // Full batches while input keeps up; an answer at once when it does not.
    Corpus documents =
        corpus == null
            ? Corpus.of(Document.builder("0").text(text).build())
            : reading.any(corpus, new WaitAwareInput(console.in(), printer::flush), console);
    try {
      documents.forEach(printer::add);
    } finally {
      printer.flush(); // The documents before a bad line still get their answers.
    }

    if (stats) {
      JsonLine.write(console.err(), json -> writeStats(json, printer, load));
      console.err().flush();
    }
    return 0;
  }

  private Tagger queried(TagModel model) {
    TagQuery query = queryOptions.query(model, console).orElse(null);
    return query == null ? model : new QueriedModel(model, query);
  }

  private static void writeStats(JsonGenerator json, TagPrinter printer, Duration load)
      throws IOException {
    json.writeNumberField("documents", printer.documents());
    json.writeObjectFieldStart("seconds");
    JsonLine.writeSeconds(json, "load", load);
    JsonLine.writeSeconds(json, "tag", printer.taggingTime());
    json.writeEndObject();
  }
}
