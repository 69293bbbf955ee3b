package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.core.FolktagException;
import dev.folktag.weblog.Weblog;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Unsubscribe from a feed.")
final class WeblogRemoveCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "URL", description = "The feed, as weblog status lists it.")
  private String url = "";

  @Option(names = "--articles", description = "Delete the articles that it brought, too.")
  private boolean withArticles;

  @Mixin private DatabaseOption database = new DatabaseOption();

  WeblogRemoveCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (Weblog weblog = database.open(console)) {
      if (!weblog.store().feeds().remove(url, withArticles)) {
        throw new FolktagException("there is no feed " + url + "; weblog status lists them");
      }
    }
    console.say(withArticles ? "Removed the feed and its articles." : "Removed the feed.");
    return 0;
  }
}
