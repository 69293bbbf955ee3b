package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.weblog.Weblog;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "train", description = "Choose tags, train, and tag the articles again.")
final class WeblogTrainCommand implements Callable<Integer> {
  private final Console console;

  @Option(names = "--force", description = "Adopt the new model even if it is worse.")
  private boolean force;

  @Mixin private DatabaseOption database = new DatabaseOption();

  WeblogTrainCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (Weblog weblog = database.open(console)) {
      weblog.train(force);
    }
    return 0;
  }
}
