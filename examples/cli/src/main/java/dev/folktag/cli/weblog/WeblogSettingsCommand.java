package dev.folktag.cli.weblog;

import static java.util.Objects.requireNonNullElse;

import dev.folktag.classifiers.Folktag;
import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.UsageException;
import dev.folktag.core.names.TagNames;
import dev.folktag.weblog.Weblog;
import dev.folktag.weblog.store.LearningSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "settings", description = "Show or change how tags are chosen and learned.")
final class WeblogSettingsCommand implements Callable<Integer> {
  private final Console console;

  @Option(names = "--exclude", paramLabel = "NAME", description = "Never make this name a tag.")
  private List<String> exclude = new ArrayList<>();

  @Option(names = "--include", paramLabel = "NAME", description = "Undo an --exclude.")
  private List<String> include = new ArrayList<>();

  @Option(
      names = "--min-sites",
      paramLabel = "N",
      description = "How many sites must use a name (at first, 5).")
  private @Nullable Integer minSites;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of the articles (at first, en).")
  private @Nullable String language;

  @Option(
      names = "--preset",
      paramLabel = "default|ohkura",
      description = "The method of learning.")
  private @Nullable String preset;

  @Mixin private DatabaseOption database = new DatabaseOption();

  WeblogSettingsCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (Weblog weblog = database.open(console)) {
      LearningSettings old = weblog.store().models().settings();
      LearningSettings settings = changed(old);
      if (!settings.equals(old)) {
        weblog.store().models().configure(settings);
        console.say("The next training will use these settings.");
      }
      console.out().write("preset     " + (settings.ohkura() ? "ohkura" : "default") + "\n");
      console.out().write("language   " + settings.language() + "\n");
      console.out().write("min-sites  " + settings.minSites() + "\n");
      for (String name : settings.excluded()) {
        console.out().write("exclude    " + name + "\n");
      }
    }
    return 0;
  }

  private LearningSettings changed(LearningSettings old) {
    if (preset != null && !List.of("default", "ohkura").contains(preset)) {
      throw new UsageException("--preset must be default or ohkura, not " + preset);
    }
    String code = requireNonNullElse(language, old.language());
    UsageException.ifRefused("--language: ", () -> Folktag.trainer().language(code).build());
    Set<String> excluded = new TreeSet<>(old.excluded());
    exclude.stream().map(TagNames::key).forEach(excluded::add);
    include.stream().map(TagNames::key).forEach(excluded::remove);
    return new LearningSettings(
        preset == null ? old.ohkura() : preset.equals("ohkura"),
        code,
        UsageException.requirePositive("--min-sites", requireNonNullElse(minSites, old.minSites())),
        List.copyOf(excluded));
  }
}
