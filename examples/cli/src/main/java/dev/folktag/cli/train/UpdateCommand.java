package dev.folktag.cli.train;

import static java.util.stream.Collectors.toSet;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.cli.io.Output;
import dev.folktag.cli.io.UsageException;
import dev.folktag.cli.io.Words;
import dev.folktag.cli.options.ReadingOptions;
import dev.folktag.core.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "update", description = "Add, retrain or retire tags without a full training.")
public final class UpdateCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A file written by train.")
  private Path modelFile = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "CORPUS",
      description = "The whole corpus, to learn from. It is read more than once.")
  private @Nullable Path corpus;

  @Option(names = "--learn", paramLabel = "TAG", description = "Add this tag, or retrain it.")
  private List<String> learned = new ArrayList<>();

  @Option(
      names = "--new-tags",
      description = "Add every tag of the corpus that the model lacks and has not retired.")
  private boolean newTags;

  @Option(
      names = "--retire",
      paramLabel = "TAG",
      description = "Remove this tag, from later trainings too.")
  private List<String> retired = new ArrayList<>();

  @Output
  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      required = true,
      description = "The model file to write, which may be the one read.")
  private Path output = Path.of("");

  @Mixin private ForgetOption forget = new ForgetOption();

  @Mixin private LearningOptions learning = new LearningOptions();

  @Mixin private ReadingOptions reading = new ReadingOptions();

  public UpdateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    checkArguments();
    TagModel before = Inputs.model(modelFile);
    checkRetired(before);
    TagModel grown = corpus == null ? before : learn(before, corpus);
    if (keys(grown, retired).containsAll(keys(grown, grown.tags()))) {
      throw new UsageException("--retire would leave the model without tags");
    }
    TagModel after = grown.withoutTags(retired);
    after.save(output);
    summarise(before, after);
    return 0;
  }

  private void checkArguments() {
    boolean learns = newTags || !learned.isEmpty();
    if (!learns && retired.isEmpty()) {
      throw new UsageException("give at least one of --learn, --new-tags and --retire");
    } else if (learns && corpus == null) {
      throw new UsageException("--learn and --new-tags need a CORPUS");
    } else if (!learns && corpus != null) {
      throw new UsageException("a CORPUS is of use only with --learn or --new-tags");
    }
  }

  private void checkRetired(TagModel model) {
    Set<String> known = keys(model, model.tags());
    Set<String> wanted = keys(model, learned);
    for (String tag : retired) {
      if (!known.contains(model.tagKey(tag))) {
        throw new UsageException("--retire: the model has no tag \"" + tag + "\"");
      } else if (wanted.contains(model.tagKey(tag))) {
        throw new UsageException("cannot both --learn and --retire \"" + tag + "\"");
      }
    }
  }

  private TagModel learn(TagModel model, Path file) {
    FolktagTrainer.Builder builder = Folktag.trainer().progress(console.progress());
    forget.applyTo(builder);
    learning.applyTo(builder);
    FolktagTrainer trainer = builder.build();
    Corpus documents = reading.tagged(file, console);
    TagModel updated = learned.isEmpty() ? model : trainer.learnTags(model, documents, learned);
    return newTags ? trainer.learnNewTags(updated, documents) : updated;
  }

  private void summarise(TagModel before, TagModel after) {
    Set<String> had = keys(before, before.tags());
    Set<String> wanted = keys(before, learned);
    Set<String> has = keys(after, after.tags());
    say("Added", after.tags().stream().filter(t -> !had.contains(after.tagKey(t))).toList());
    say(
        "Retrained",
        before.tags().stream().filter(t -> wanted.contains(before.tagKey(t))).toList());
    say("Retired", before.tags().stream().filter(t -> !has.contains(before.tagKey(t))).toList());
    console.say("The model has " + Words.count(has.size(), "tag") + ".");
  }

  private void say(String verb, List<String> tags) {
    if (!tags.isEmpty()) {
      console.say(
          verb + " " + Words.count(tags.size(), "tag") + " (" + Words.examples(tags) + ").");
    }
  }

  private static Set<String> keys(TagModel model, List<String> tags) {
    return tags.stream().map(model::tagKey).collect(toSet());
  }
}
