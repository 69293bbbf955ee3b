package dev.folktag.cli.data;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.classifiers.Candidate;
import dev.folktag.classifiers.CandidateCriteria;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.options.PresetOption;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.cli.options.ThreadsOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "candidates", description = "Say which category names make good tags, and why not.")
public final class CandidatesCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private Path corpus = Path.of("");

  @Option(names = "--exclude", paramLabel = "NAME", description = "Never keep this name.")
  private List<String> excluded = new ArrayList<>();

  @Option(names = "--json", description = "Print a JSON array, not a table.")
  private boolean asJson;

  @Option(names = "--seed", paramLabel = "N", description = "Seed the random choices.")
  private long seed = 1;

  @Mixin private PresetOption preset = new PresetOption();
  @Mixin private ThreadsOption threads = new ThreadsOption();
  @Mixin private ReadingOptions reading = new ReadingOptions();

  public CandidatesCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    CandidateCriteria criteria =
        preset.name().filter(name -> name.startsWith("ohkura")).isPresent()
            ? CandidateCriteria.OHKURA
            : CandidateCriteria.DEFAULT;
    FolktagTrainer trainer =
        preset.trainer().seed(seed).threads(threads.count()).progress(console.progress()).build();
    List<Candidate> all =
        trainer.candidates(reading.tagged(corpus, console), criteria.excluding(excluded));
    if (asJson) {
      printJson(all);
    } else {
      printTable(all);
    }
    long kept = all.stream().filter(Candidate::kept).count();
    console.say("Kept " + Words.number(kept) + " of " + Words.count(all.size(), "name") + ".");
    return 0;
  }

  private void printJson(List<Candidate> all) throws IOException {
    String before = "[";
    for (Candidate candidate : all) {
      console.out().write(before);
      JsonLine.write(console.out(), json -> writeFields(json, candidate));
      before = ",";
    }
    console.out().write("]\n");
  }

  private static void writeFields(JsonGenerator json, Candidate candidate) throws IOException {
    json.writeStringField("tag", candidate.tag());
    json.writeBooleanField("kept", candidate.kept());
    json.writeStringField("reason", reason(candidate));
    json.writeNumberField("sites", candidate.sites());
    json.writeNumberField("documents", candidate.documents());
    json.writeNumberField("tested", candidate.tested());
    if (candidate.tested() > 0) {
      JsonLine.writeDecimal(json, "accuracy", candidate.accuracy());
      JsonLine.writeDecimal(json, "lowerBound", candidate.lowerBound());
    }
  }

  private void printTable(List<Candidate> all) throws IOException {
    printRow("verdict", "sites", "documents", "accuracy", "bound", "name");
    for (Candidate c : all) {
      printRow(
          reason(c),
          Words.number(c.sites()),
          Words.number(c.documents()),
          c.tested() == 0 ? "" : Words.percent(c.accuracy()),
          c.tested() == 0 ? "" : Words.percent(c.lowerBound()),
          // A name must not be able to steer the terminal.
          c.tag().replaceAll("\\p{Cc}", "?"));
    }
  }

  private void printRow(Object... cells) throws IOException {
    console.out().write(String.format(Locale.ROOT, "%-16s %7s %9s %8s %8s  %s\n", cells));
  }

  private static String reason(Candidate candidate) {
    return candidate.verdict().name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
