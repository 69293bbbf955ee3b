package dev.folktag.cli.train;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.ModelInfo;
import dev.folktag.classifiers.Training;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.io.Output;
import dev.folktag.cli.io.Stopwatch;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.cli.options.RulesOption;
import dev.folktag.core.Corpus;
import dev.folktag.formats.options.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "train", description = "Learn a model from tagged documents.")
public final class TrainCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "CORPUS", description = Inputs.CORPUS_HELP)
  private Path corpus = Path.of("");

  @Output
  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      required = true,
      description = "The model file to write.")
  private Path output = Path.of("");

  @Option(
      names = "--from",
      paramLabel = "MODEL",
      description = "Keep this model's hierarchy, spellings and options; it may be the output.")
  private @Nullable Path earlier;

  @Mixin private ForgetOption forget = new ForgetOption();

  @Mixin private TrainerOptions options = new TrainerOptions();

  @Option(names = "--json", description = "Print counts and timings as JSON.")
  private boolean asJson;

  @Mixin private RulesOption rules = new RulesOption();

  @Mixin private ReadingOptions reading = new ReadingOptions();

  public TrainCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    FolktagTrainer.Builder start = Folktag.trainer();
    if (earlier != null) {
      start.from(Inputs.model(earlier));
    }
    forget.applyTo(start);
    FolktagTrainer trainer = options.trainer(start, console.progress());
    Corpus documents =
        reading.described(corpus, ReadOptions.defaults().withTagsRequired(), console);

    Stopwatch whole = new Stopwatch();
    Training training = rules.train(trainer, documents, console);
    Stopwatch writing = new Stopwatch();
    training.model().save(output);
    Duration write = writing.elapsed();

    summarise(training, whole.elapsed());
    if (asJson) {
      JsonLine.write(console.out(), json -> writeFields(json, training, write));
    }
    return 0;
  }

  private void summarise(Training training, Duration time) {
    String tags = Words.count(training.model().tags().size(), "tag");
    String documents = Words.count(training.model().info().documents(), "document");
    console.say("Learned " + tags + " from " + documents + " in " + Words.seconds(time) + ".");
    ModelInfo.HeldOut heldOut = training.model().info().heldOut();
    if (heldOut.documents() > 0) {
      console.say(
          "On "
              + Words.count(heldOut.documents(), "held-out document")
              + ": P@1 "
              + Words.percent(heldOut.precisionAtOne())
              + ", micro-F1 "
              + Words.percent(heldOut.f1())
              + ".");
    }
    if (training.untagged() > 0) {
      String untagged = Words.count(training.untagged(), "untagged document");
      console.say("Left out " + untagged + "; see --untagged-as-negatives.");
    }
    Map<String, List<String>> merged = training.mergedSpellings();
    if (!merged.isEmpty()) {
      List<String> ways = merged.values().stream().map(each -> String.join(" = ", each)).toList();
      console.say(
          "Merged the spellings of %s (%s); see --exact-tags."
              .formatted(Words.count(merged.size(), "tag"), Words.examples(ways)));
    }
  }

  private static void writeFields(JsonGenerator json, Training training, Duration write)
      throws IOException {
    json.writeNumberField("documents", training.model().info().documents());
    json.writeNumberField("tags", training.model().tags().size());
    json.writeObjectFieldStart("seconds");
    JsonLine.writeSeconds(json, "read", training.read());
    JsonLine.writeSeconds(json, "features", training.features());
    JsonLine.writeSeconds(json, "learn", training.learn());
    JsonLine.writeSeconds(json, "write", write);
    json.writeEndObject();
  }
}
