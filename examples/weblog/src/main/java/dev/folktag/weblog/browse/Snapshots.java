package dev.folktag.weblog.browse;

import dev.folktag.weblog.store.Store;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Replaces the snapshot in the background when the store changes, so that no page waits. */
final class Snapshots implements AutoCloseable {
  private static final long POLL_MILLIS = 1000;

  /** While articles keep arriving, indexing takes at most a tenth of one processor. */
  private static final int REST_PER_WORK = 9;

  private final Store store;
  private final Consumer<String> log;
  private final Thread watcher = new Thread(this::watch, "weblog-index");
  private volatile Snapshot current;

  Snapshots(Store store, Consumer<String> log) {
    this.store = store;
    this.log = log;
    current = Snapshot.of(store);
    watcher.setDaemon(true);
    watcher.start();
  }

  Snapshot current() {
    return current;
  }

  synchronized void refresh() {
    if (store.revision() != current.revision()) {
      current = Snapshot.of(store);
    }
  }

  @Override
  public void close() {
    watcher.interrupt();
    try {
      watcher.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void watch() {
    long worked = 0;
    while (true) {
      try {
        Thread.sleep(POLL_MILLIS + REST_PER_WORK * worked);
      } catch (InterruptedException e) {
        return;
      }
      long start = System.nanoTime();
      try {
        refresh();
      } catch (RuntimeException | OutOfMemoryError e) {
        log.accept("Indexing failed, so the pages are out of date: " + e);
      }
      worked = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
  }
}
