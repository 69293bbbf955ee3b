package dev.folktag.cli.weblog;

import static dev.folktag.weblog.crawl.CrawlSettings.DEFAULT;

import dev.folktag.cli.io.UsageException;
import dev.folktag.weblog.crawl.CrawlSettings;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import picocli.CommandLine.Option;

/** The options of the commands that fetch from the web. */
final class CrawlOptions {
  private static final int SECONDS_PER_YEAR = 365 * 24 * 3600;

  @Option(
      names = "--allow-host",
      paramLabel = "HOST",
      split = ",",
      description = "Fetch from HOST even if its address is loopback or private. Repeatable.")
  private Set<String> allowedHosts = new LinkedHashSet<>();

  @Option(
      names = "--host-delay",
      paramLabel = "SECONDS",
      description = "Rest this long between requests to a host (default: ${DEFAULT-VALUE}).")
  private double hostDelay = (double) DEFAULT.hostDelay().toSeconds();

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "Give up on a request after this long (default: ${DEFAULT-VALUE}).")
  private double timeLimit = (double) DEFAULT.timeLimit().toSeconds();

  @Option(
      names = "--size-limit",
      paramLabel = "BYTES",
      description = "Refuse a larger body (default: ${DEFAULT-VALUE}).")
  private int sizeLimit = DEFAULT.sizeLimit();

  @Option(
      names = "--redirect-limit",
      paramLabel = "N",
      description = "Follow at most N redirects (default: ${DEFAULT-VALUE}).")
  private int redirectLimit = DEFAULT.redirectLimit();

  @Option(
      names = "--revisit",
      paramLabel = "SECONDS",
      description = "Visit a feed again after this long (default: ${DEFAULT-VALUE}).")
  private double revisitInterval = (double) DEFAULT.revisitInterval().toSeconds();

  @Option(
      names = "--connections",
      paramLabel = "N",
      description = "Fetch from at most N hosts at once (default: ${DEFAULT-VALUE}).")
  private int connections = DEFAULT.threads();

  CrawlSettings settings() {
    return UsageException.ifRefused(
        "",
        () ->
            new CrawlSettings(
                allowedHosts,
                duration("--host-delay", hostDelay),
                duration("--time-limit", timeLimit),
                sizeLimit,
                redirectLimit,
                duration("--revisit", revisitInterval),
                UsageException.requirePositive("--connections", connections),
                DEFAULT.clock()));
  }

  private static Duration duration(String option, double seconds) {
    if (!(seconds >= 0 && seconds <= SECONDS_PER_YEAR)) {
      throw new UsageException(option + " must be from 0 seconds to a year, not " + seconds);
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}
