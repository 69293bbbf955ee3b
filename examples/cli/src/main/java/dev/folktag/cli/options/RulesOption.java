package dev.folktag.cli.options;

import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.Training;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Inputs;
import dev.folktag.core.Corpus;
import dev.folktag.core.FolktagException;
import dev.folktag.core.Tagger;
import dev.folktag.core.rules.TagRules;
import dev.folktag.formats.RulesFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --rules} option. */
public final class RulesOption {
  @Option(
      names = "--rules",
      paramLabel = "FILE",
      description = "Editors' rules as JSON: blocked tags, thresholds and aliases.")
  private @Nullable Path file;

  private @Nullable TagRules loaded;

  public Tagger applyTo(Tagger model, Console console) throws IOException {
    if (file == null) {
      return model;
    }
    TagRules rules = load(file);
    report(namingTheFile(() -> rules.unmatched(model)), "model", console);
    return rules.applyTo(model);
  }

  public Corpus rewrite(Corpus corpus, Tagger model) throws IOException {
    return file == null ? corpus : load(file).rewrite(corpus, model::tagKey);
  }

  /** Matches entries against the corpus, since the model will lack what the rules take out. */
  public Training train(FolktagTrainer trainer, Corpus corpus, Console console) throws IOException {
    if (file == null) {
      return trainer.run(corpus);
    }
    TagRules rules = load(file);
    Set<String> seen = new HashSet<>();
    Corpus watched = () -> corpus.documents().peek(document -> seen.addAll(document.tags()));
    Training training = trainer.run(namingTheFile(() -> rules.rewrite(watched, trainer::tagKey)));
    report(rules.unmatched(seen, trainer::tagKey), "corpus", console);
    return training;
  }

  private TagRules load(Path path) throws IOException {
    if (loaded == null) {
      loaded = RulesFiles.read(Inputs.notFolder(path));
    }
    return loaded;
  }

  private <T> T namingTheFile(Supplier<T> step) {
    try {
      return step.get();
    } catch (FolktagException e) {
      throw new FolktagException(file + ": " + e.getMessage(), e);
    }
  }

  private void report(List<String> unmatched, String where, Console console) {
    if (!unmatched.isEmpty()) {
      String names = '"' + String.join("\", \"", unmatched) + '"';
      console.say(file + ": no tag of the " + where + " matches " + names + ".");
    }
  }
}
