package dev.folktag.weblog.crawl;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crawlercommons.robots.BaseRobotRules;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hc.core5.concurrent.DefaultThreadFactory;

/**
 * One batch of fetching. Each request waits in its host's line without holding a thread, so a slow
 * host delays only itself.
 */
final class Round implements AutoCloseable {
  /** A host that wants a longer rest is left to a later round. */
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

  private static final int ROBOTS_REDIRECTS = 5;
  private static final int POLL_MILLIS = 100;

  private final CrawlSettings settings;
  private final Map<String, Host> hosts;
  private final BooleanSupplier stopped;
  private final Http http;
  private final ScheduledExecutorService pool;
  private final Map<String, CompletableFuture<Boolean>> lastInLine = new ConcurrentHashMap<>();
  private final Map<URI, CompletableFuture<BaseRobotRules>> robots = new ConcurrentHashMap<>();

  Round(
      CrawlSettings settings,
      AddressGuard guard,
      Map<String, Host> hosts,
      BooleanSupplier stopped) {
    this.settings = settings;
    this.hosts = hosts;
    this.stopped = stopped;
    http = new Http(settings, guard);
    pool =
        Executors.newScheduledThreadPool(
            settings.threads(), new DefaultThreadFactory("folktag-crawl", true));
  }

  /** Runs a job for each input, and reports how each ended on the calling thread. */
  <T, R> void run(
      List<T> inputs,
      Function<T, CompletableFuture<R>> job,
      BiConsumer<T, R> succeeded,
      BiConsumer<T, Failure> failed) {
    // Bounded, so that fetching cannot run far ahead of a slow caller.
    BlockingQueue<Runnable> reports = new ArrayBlockingQueue<>(settings.threads());
    for (T input : inputs) {
      pool.execute(
          () -> {
            var unused =
                completedFuture(input)
                    .thenCompose(job)
                    .<Runnable>thenApply(result -> () -> succeeded.accept(input, result))
                    .exceptionally(error -> () -> failed.accept(input, Failure.of(error)))
                    .thenAccept(report -> hand(report, reports));
          });
    }
    for (int i = 0; i < inputs.size(); i++) {
      next(reports).run();
    }
  }

  private void hand(Runnable report, BlockingQueue<Runnable> reports) {
    try {
      boolean taken = false;
      while (!taken && !pool.isShutdown()) {
        taken = reports.offer(report, POLL_MILLIS, MILLISECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Runnable next(BlockingQueue<Runnable> reports) {
    try {
      while (!stopped.getAsBoolean()) {
        Runnable report = reports.poll(POLL_MILLIS, MILLISECONDS);
        if (report != null) {
          return report;
        }
      }
      throw new CancellationException("the crawler is closed");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the crawl was interrupted");
    }
  }

  /** Fetches an address through its redirects, each of which must be allowed by robots.txt. */
  CompletableFuture<Response> fetch(URI url, Map<String, String> headers) {
    return follow(url, settings.redirectLimit(), hop -> politely(hop, headers))
        .thenApply(
            response -> {
              if (response.redirect().isPresent()) {
                throw new Failure(
                    url + " has more redirects than the limit of " + settings.redirectLimit());
              }
              return response;
            });
  }

  private static CompletableFuture<Response> follow(
      URI url, int redirects, Function<URI, CompletableFuture<Response>> request) {
    return request
        .apply(url)
        .thenCompose(
            response -> {
              Optional<URI> target = response.redirect();
              return target.isPresent() && redirects > 0
                  ? follow(target.get(), redirects - 1, request)
                  : completedFuture(response);
            });
  }

  private CompletableFuture<Response> politely(URI url, Map<String, String> headers) {
    return robots
        .computeIfAbsent(url.resolve("/robots.txt"), this::rules)
        .thenCompose(
            rules -> {
              if (!rules.isAllowed(url.toString())) {
                throw new Failure("robots.txt forbids " + url);
              }
              return inTurn(url, () -> http.get(url, headers));
            });
  }

  private CompletableFuture<BaseRobotRules> rules(URI file) {
    Host host = host(file);
    Optional<BaseRobotRules> known = host.rules(file);
    if (known.isPresent()) {
      return completedFuture(known.get());
    }
    return follow(file, ROBOTS_REDIRECTS, hop -> inTurn(hop, () -> http.getRobots(hop)))
        .thenApply(response -> host.learn(file, response));
  }

  /** Makes a request once the earlier ones to its host have ended, and the host has rested. */
  private CompletableFuture<Response> inTurn(URI url, Supplier<Response> request) {
    CompletableFuture<Boolean> ended = new CompletableFuture<>();
    return Optional.ofNullable(lastInLine.put(WebAddresses.host(url), ended))
        .orElse(completedFuture(true))
        .thenComposeAsync(previous -> afterRest(url, request), pool)
        .whenComplete((response, error) -> ended.complete(true));
  }

  private CompletableFuture<Response> afterRest(URI url, Supplier<Response> request) {
    Host host = host(url);
    Instant turn = host.nextTurn();
    Duration wait = Duration.between(settings.clock().instant(), turn);
    if (wait.compareTo(LONGEST_WAIT.plus(settings.hostDelay())) > 0) {
      throw Failure.postponed(WebAddresses.host(url), turn);
    }
    long nanos = wait.isNegative() ? 0 : wait.toNanos();
    return CompletableFuture.supplyAsync(
            request,
            task -> {
              var unused = pool.schedule(task, nanos, NANOSECONDS);
            })
        .whenComplete((response, error) -> host.rest(response));
  }

  private Host host(URI url) {
    return hosts.computeIfAbsent(WebAddresses.host(url), name -> new Host(settings));
  }

  /** Drops whatever is waiting or under way. */
  @Override
  public void close() {
    pool.shutdownNow();
    http.close();
  }
}
