package dev.folktag.weblog;

import dev.folktag.weblog.crawl.Crawler;
import dev.folktag.weblog.crawl.Feed;
import dev.folktag.weblog.learn.Retraining;
import dev.folktag.weblog.store.Store;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** An installation, and the jobs that keep it up to date. */
public final class Weblog implements AutoCloseable {
  private final Store store;
  private final Clock clock;
  private final Consumer<String> log;
  private final Retraining retraining;

  /** Opens or creates a database. The log hears what the jobs do, from any thread. */
  public Weblog(Path file, Clock clock, Consumer<String> log) {
    this.store = new Store(file, clock);
    this.clock = clock;
    this.log = log;
    retraining = new Retraining(store, clock, log);
  }

  /** Returns what it knows. */
  public Store store() {
    return store;
  }

  /** Visits the feeds that are due, tags and stores their new articles, and returns how many. */
  public int crawl(Crawler crawler) {
    List<Feed> due = store.feeds().dueAt(clock.instant());
    if (due.isEmpty()) {
      return 0;
    }
    AtomicInteger added = new AtomicInteger();
    AtomicInteger failed = new AtomicInteger();
    log.accept("Feeds to visit: " + due.size() + ".");
    crawler.crawl(
        due,
        (feed, articles) -> {
          added.addAndGet(store.feeds().visited(feed, articles));
          if (feed.problem() != null) {
            failed.incrementAndGet();
            log.accept(feed.url() + ": " + feed.problem());
          }
        });
    log.accept("New articles: " + added + ". Feeds with a problem: " + failed + ".");
    return added.get();
  }

  /**
   * Chooses tags, trains, and tags the old articles again. Returns whether the model was replaced.
   *
   * @param force whether to adopt the new model even if it is worse
   */
  public boolean train(boolean force) {
    boolean replaced = retraining.run(force);
    retag();
    return replaced;
  }

  /**
   * Trains if a period has passed since the last time, or else finishes any interrupted tagging.
   */
  public void trainIfDue(Duration period) {
    if (retraining.isDue(period)) {
      train(false);
    } else {
      retag();
    }
  }

  /** Crawls and trains in the background, whenever either is due, until the result is closed. */
  public Schedule schedule(Crawler crawler, Duration trainingPeriod) {
    return new Schedule(() -> crawl(crawler), () -> trainIfDue(trainingPeriod), log);
  }

  @Override
  public void close() {
    store.close();
  }

  private void retag() {
    long retagged = store.articles().retag();
    if (retagged > 0) {
      log.accept("Articles tagged by the new model: " + retagged + ".");
    }
  }
}
