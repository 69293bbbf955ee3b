package dev.folktag.weblog.crawl;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.formats.WebContent;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One visit to a feed: what to ask for, and what the answer means for the next. */
final class Visit {
  private static final int NOT_MODIFIED = 304;
  private static final int MAX_DOUBLINGS = 20;

  record Result(Feed feed, List<Document> articles) {}

  private final Feed feed;
  private final CrawlSettings settings;
  private final Map<String, String> conditions = new HashMap<>();

  Visit(Feed feed, CrawlSettings settings) {
    this.feed = feed;
    this.settings = settings;
    if (feed.etag() != null) {
      conditions.put("If-None-Match", feed.etag());
    }
    if (feed.lastModified() != null) {
      conditions.put("If-Modified-Since", feed.lastModified());
    }
  }

  CompletableFuture<Result> make(Round round) {
    return round
        .fetch(WebAddresses.parse(feed.url().toString()), conditions)
        .thenCompose(
            response -> {
              if (response.status() == NOT_MODIFIED || response.content().isFeed()) {
                return completedFuture(read(response, response.header("Last-Modified")));
              }
              // The feed's date is not kept: next time the page would take it for its own, and
              // answer that nothing has changed.
              return round
                  .fetch(announcedFeed(response), conditions)
                  .thenApply(found -> read(found, null));
            });
  }

  /** Returns the feed's state after a failure. Each one in a row doubles the wait. */
  Feed failed(Failure failure) {
    int failures = feed.failures() + (failure.isPostponed() ? 0 : 1);
    Duration interval = settings.revisitInterval();
    Duration doubled = interval.multipliedBy(1L << Math.min(feed.failures(), MAX_DOUBLINGS));
    Duration longest = Collections.max(List.of(interval, Response.LONGEST_REST));
    Duration backOff =
        failure.isPostponed() ? Duration.ZERO : Collections.min(List.of(doubled, longest));
    Instant due =
        Collections.max(List.of(settings.clock().instant().plus(backOff), failure.notBefore()));
    return new Feed(
        feed.url(), feed.etag(), feed.lastModified(), failures, due, failure.getMessage());
  }

  private static URI announcedFeed(Response page) {
    return page.content().announcedFeeds().stream()
        .findFirst()
        .map(WebAddresses::parse)
        .orElseThrow(() -> new Failure(page.url() + " is not a feed, and names none"));
  }

  private Result read(Response response, @Nullable String lastModified) {
    Instant due = response.received().plus(settings.revisitInterval());
    if (response.status() == NOT_MODIFIED) {
      return new Result(
          new Feed(feed.url(), feed.etag(), feed.lastModified(), 0, due, null), List.of());
    }
    WebContent content = response.content();
    List<FolktagException> skipped = new ArrayList<>();
    List<Document> items = content.items(skipped::add);
    String problem =
        skipped.isEmpty()
            ? null
            : "items skipped: " + skipped.size() + "; " + Failure.of(skipped.get(0)).getMessage();
    return new Result(
        new Feed(feed.url(), response.header("ETag"), lastModified, 0, due, problem),
        FeedArticles.of(items, response.url(), response.received()));
  }
}
