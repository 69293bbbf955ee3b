package dev.folktag.weblog.crawl;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.time.Clock;
import java.time.Duration;
import java.util.Set;

/**
 * How a {@link Crawler} behaves. Start from {@link #DEFAULT}.
 *
 * @param allowedHosts the hosts, by name or address as a URL gives them, that may be private
 * @param hostDelay the least time between two requests to a host
 * @param timeLimit the time that a request may take, from connecting to the last byte
 * @param sizeLimit the most bytes in a body, after decompression
 * @param redirectLimit the most redirects that are followed
 * @param revisitInterval the time between visits to a feed that works
 * @param threads the most requests at once
 * @param clock what tells the time
 */
public record CrawlSettings(
    Set<String> allowedHosts,
    Duration hostDelay,
    Duration timeLimit,
    int sizeLimit,
    int redirectLimit,
    Duration revisitInterval,
    int threads,
    Clock clock) {

  /** Polite settings that allow no private host. */
  public static final CrawlSettings DEFAULT =
      new CrawlSettings(
          Set.of(),
          Duration.ofSeconds(1),
          Duration.ofSeconds(30),
          8_000_000,
          5,
          Duration.ofHours(1),
          16,
          Clock.systemUTC());

  /** Checks the settings. */
  public CrawlSettings {
    allowedHosts = allowedHosts.stream().map(AddressGuard::hostName).collect(toUnmodifiableSet());
    require(!hostDelay.isNegative(), "the host delay must not be negative");
    require(timeLimit.toMillis() > 0, "the time limit must be positive");
    require(sizeLimit > 0 && sizeLimit <= 1 << 30, "the size limit must be from 1 byte to 1 GiB");
    require(redirectLimit >= 0, "the redirect limit must not be negative");
    require(!revisitInterval.isNegative(), "the revisit interval must not be negative");
    require(threads > 0, "the number of threads must be positive");
  }

  /** Sets the hosts, by name or address as a URL gives them, that may be private. */
  public CrawlSettings withAllowedHosts(Set<String> allowedHosts) {
    return new CrawlSettings(
        allowedHosts,
        hostDelay,
        timeLimit,
        sizeLimit,
        redirectLimit,
        revisitInterval,
        threads,
        clock);
  }

  /** Sets the least time between two requests to a host. */
  public CrawlSettings withHostDelay(Duration hostDelay) {
    return new CrawlSettings(
        allowedHosts,
        hostDelay,
        timeLimit,
        sizeLimit,
        redirectLimit,
        revisitInterval,
        threads,
        clock);
  }

  /** Sets the time that a request may take, from connecting to the last byte. */
  public CrawlSettings withTimeLimit(Duration timeLimit) {
    return new CrawlSettings(
        allowedHosts,
        hostDelay,
        timeLimit,
        sizeLimit,
        redirectLimit,
        revisitInterval,
        threads,
        clock);
  }

  /** Sets the most bytes in a body, after decompression. */
  public CrawlSettings withSizeLimit(int sizeLimit) {
    return new CrawlSettings(
        allowedHosts,
        hostDelay,
        timeLimit,
        sizeLimit,
        redirectLimit,
        revisitInterval,
        threads,
        clock);
  }

  /** Sets the most requests at once. */
  public CrawlSettings withThreads(int threads) {
    return new CrawlSettings(
        allowedHosts,
        hostDelay,
        timeLimit,
        sizeLimit,
        redirectLimit,
        revisitInterval,
        threads,
        clock);
  }

  /** Sets what tells the time. */
  public CrawlSettings withClock(Clock clock) {
    return new CrawlSettings(
        allowedHosts,
        hostDelay,
        timeLimit,
        sizeLimit,
        redirectLimit,
        revisitInterval,
        threads,
        clock);
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }
}
