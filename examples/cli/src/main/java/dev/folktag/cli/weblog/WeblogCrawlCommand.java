package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.weblog.Weblog;
import dev.folktag.weblog.crawl.Crawler;
import java.io.IOException;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "crawl", description = "Visit the feeds that are due, and tag what is new.")
final class WeblogCrawlCommand implements Callable<Integer> {
  private final Console console;

  @Mixin private CrawlOptions crawling = new CrawlOptions();
  @Mixin private DatabaseOption database = new DatabaseOption();

  WeblogCrawlCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (Crawler crawler = new Crawler(crawling.settings());
        Weblog weblog = database.open(console)) {
      if (weblog.store().feeds().dueAt(Instant.now()).isEmpty()) {
        console.say("No feed is due; weblog status says when each is.");
      }
      weblog.crawl(crawler);
    }
    return 0;
  }
}
