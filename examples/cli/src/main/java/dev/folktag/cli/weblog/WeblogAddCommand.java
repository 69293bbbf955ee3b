package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.Words;
import dev.folktag.weblog.Weblog;
import dev.folktag.weblog.crawl.Crawler;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "add", description = "Subscribe to a list of feeds.")
final class WeblogAddCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      paramLabel = "SOURCE",
      description = "The file or address of OPML, a list of URLs or a changes.xml.")
  private String source = "";

  @Mixin private CrawlOptions crawling = new CrawlOptions();
  @Mixin private DatabaseOption database = new DatabaseOption();

  WeblogAddCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<URI> urls;
    try (Crawler crawler = new Crawler(crawling.settings())) {
      urls =
          crawler.subscriptions(
              source, problem -> console.say("Skipping " + DatabaseOption.plain(problem)));
    }
    try (Weblog weblog = database.openOrCreate(console)) {
      int added = weblog.store().feeds().add(urls);
      console.say("Added " + Words.number(added) + " of " + Words.count(urls.size(), "feed") + ".");
    }
    return 0;
  }
}
