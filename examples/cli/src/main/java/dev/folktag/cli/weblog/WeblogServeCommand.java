package dev.folktag.cli.weblog;

import dev.folktag.cli.io.Console;
import dev.folktag.cli.io.UsageException;
import dev.folktag.weblog.Schedule;
import dev.folktag.weblog.Weblog;
import dev.folktag.weblog.browse.Browser;
import dev.folktag.weblog.crawl.Crawler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serve the browser, and crawl and train when due.")
final class WeblogServeCommand implements Callable<Integer> {
  private final Console console;

  @Option(names = "--port", paramLabel = "N", description = "Listen on this port (default: 8080).")
  private int port = 8080;

  @Option(
      names = "--listen",
      paramLabel = "ADDRESS",
      description = "Listen on this address, with no login (default: loopback).")
  private InetAddress address = InetAddress.getLoopbackAddress();

  @Option(
      names = "--host-name",
      paramLabel = "NAME",
      description = "On loopback, answer to this name too, as behind a reverse proxy.")
  private List<String> hostNames = new ArrayList<>();

  @Option(
      names = "--train-every",
      paramLabel = "HOURS",
      description = "Train this often (default: 24).")
  private int hours = 24;

  @Mixin private CrawlOptions crawling = new CrawlOptions();
  @Mixin private DatabaseOption database = new DatabaseOption();

  WeblogServeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (port < 0 || port > 65_535) {
      throw new UsageException("--port must be from 0 to 65535, not " + port);
    }
    Duration period = Duration.ofHours(UsageException.requirePositive("--train-every", hours));
    Consumer<String> log = DatabaseOption.log(console);
    try (Crawler crawler = new Crawler(crawling.settings());
        Weblog weblog = database.open(console);
        Browser browser =
            new Browser(weblog.store(), new InetSocketAddress(address, port), hostNames, log);
        Schedule ignored = weblog.schedule(crawler, period)) {
      log.accept("Serving " + browser.url());
      // Until the process is stopped, which is safe at any moment.
      Thread.currentThread().join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}
