package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Words;
import dev.folktag.weblog.Weblog;
import dev.folktag.weblog.crawl.Feed;
import dev.folktag.weblog.store.Store;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show the articles, the model, and how each feed fares.")
final class WeblogStatusCommand implements Callable<Integer> {
  private final Console console;

  @Mixin private DatabaseOption database = new DatabaseOption();

  WeblogStatusCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (Weblog weblog = database.open(console)) {
      Store store = weblog.store();
      List<Feed> feeds = store.feeds().all();
      print("articles", Words.number(store.articles().count()));
      print(
          "model",
          store
              .models()
              .current()
              .map(model -> Words.count(model.tags().size(), "tag"))
              .orElse("none"));
      print(
          "training",
          store
              .models()
              .lastAttempt()
              .map(last -> time(last.time()) + " " + last.outcome())
              .orElse("never"));
      print("feeds", Words.number(feeds.size()));
      for (Feed feed : feeds) {
        String due = feed.due().isAfter(Instant.now()) ? time(feed.due()) : "now";
        print(
            "feed",
            feed.url() + " due " + due + (feed.problem() == null ? "" : ": " + feed.problem()));
      }
    }
    return 0;
  }

  private void print(String name, String value) throws IOException {
    console.out().write(String.format(Locale.ROOT, "%-9s %s\n", name, DatabaseOption.plain(value)));
  }

  private static String time(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
