package dev.folktag.weblog.crawl;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a host has asked of the crawler: its robots.txt, and when it may next be disturbed. */
final class Host {
  private static final Duration RULES_LAST = Duration.ofDays(1);
  private static final int DELAYS_WHEN_BUSY = 10;

  private record Rules(BaseRobotRules rules, Instant expiry) {}

  private final CrawlSettings settings;

  /** Each scheme and port has a robots.txt of its own. */
  private final Map<URI, Rules> robots = new HashMap<>();

  private Instant nextTurn = Instant.EPOCH;

  Host(CrawlSettings settings) {
    this.settings = settings;
  }

  synchronized Instant nextTurn() {
    return nextTurn;
  }

  /** Starts the rest that follows a request, answered or not. */
  synchronized void rest(@Nullable Response response) {
    long delay = settings.hostDelay().toMillis();
    if (response != null && response.isBusy() && response.retryAfter().isEmpty()) {
      delay *= DELAYS_WHEN_BUSY;
    }
    for (Rules known : robots.values()) {
      delay =
          Math.max(
              delay, Math.min(known.rules().getCrawlDelay(), Response.LONGEST_REST.toMillis()));
    }
    Instant usual = now().plusMillis(delay);
    nextTurn =
        Optional.ofNullable(response)
            .flatMap(Response::retryAfter)
            .filter(usual::isBefore)
            .orElse(usual);
  }

  synchronized Optional<BaseRobotRules> rules(URI file) {
    return Optional.ofNullable(robots.get(file))
        .filter(known -> known.expiry().isAfter(now()))
        .map(Rules::rules);
  }

  /** As RFC 9309 has it, a missing file allows everything, and a failing server nothing. */
  synchronized BaseRobotRules learn(URI file, Response response) {
    if (response.status() >= 500 || response.isBusy()) {
      throw Failure.of(response);
    }
    BaseRobotRules rules =
        new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
            .parseContent(
                file.toString(), response.body(), response.mediaType(), List.of(Http.AGENT));
    robots.put(file, new Rules(rules, now().plus(RULES_LAST)));
    return rules;
  }

  /** Returns whether nothing that it asked for still holds. */
  synchronized boolean isForgettable() {
    return !nextTurn.isAfter(now())
        && robots.keySet().stream().allMatch(file -> rules(file).isEmpty());
  }

  private Instant now() {
    return settings.clock().instant();
  }
}
