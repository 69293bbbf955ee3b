package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(name = WeblogCommand.NAME, description = "Crawl weblogs, tag their articles, and browse.")
public final class WeblogCommand {
  static final String NAME = "weblog";

  private WeblogCommand() {}

  /** Builds the subcommands only if they may be needed, to spare other commands the time. */
  public static CommandLine forArguments(Console console, String... args) {
    CommandLine weblog = new CommandLine(new WeblogCommand());
    if (List.of(args).contains(NAME)) {
      subcommands(console).forEach(weblog::addSubcommand);
    }
    return weblog;
  }

  private static List<Object> subcommands(Console console) {
    return List.of(
        new WeblogAddCommand(console),
        new WeblogRemoveCommand(console),
        new WeblogImportCommand(console),
        new WeblogCrawlCommand(console),
        new WeblogTrainCommand(console),
        new WeblogServeCommand(console),
        new WeblogStatusCommand(console),
        new WeblogSettingsCommand(console),
        new PagesCommand(console));
  }
}
