package dev.folktag.weblog;

import dev.folktag.core.FolktagException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Looks every minute for work that is due. What is due is in the store, so it outlasts restarts.
 */
public final class Schedule implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 10;

  // Two threads, so that a long training holds up no crawl, nor the reverse.
  private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2);
  private final Consumer<String> log;

  Schedule(Runnable crawl, Runnable train, Consumer<String> log) {
    this.log = log;
    everyMinute(Duration.ZERO, "Crawling", crawl);
    // Later, so that a new installation's first training sees its first crawl.
    everyMinute(Duration.ofMinutes(1), "Training", train);
  }

  /** Interrupts the work in hand, and waits a little for it to stop. */
  @Override
  public void close() {
    threads.shutdownNow();
    try {
      threads.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The job reports its own failures.
  private void everyMinute(Duration delay, String name, Runnable job) {
    Runnable guarded =
        () -> {
          try {
            job.run();
          } catch (RuntimeException | Error e) {
            // Anything thrown from here would silently end the schedule.
            if (!threads.isShutdown()) {
              log.accept(name + " failed: " + (e instanceof FolktagException ? e.getMessage() : e));
            }
          }
        };
    threads.scheduleWithFixedDelay(guarded, delay.toSeconds(), 60, TimeUnit.SECONDS);
  }
}
