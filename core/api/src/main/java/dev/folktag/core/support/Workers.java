package dev.folktag.core.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * Runs numbered tasks on a bounded number of threads, of which the caller's is one. No thread
 * outlives a call. The first failure stops the other tasks and is thrown to the caller; so is an
 * interruption, as a {@link CancellationException} with the interrupt flag still set.
 */
public final class Workers {
  private static final int PIPELINE_ITEMS_PER_THREAD = 8;

  private final int threads;

  private Workers(int threads) {
    this.threads = threads;
  }

  /** Returns workers that use at most this many threads. */
  public static Workers of(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    return new Workers(threads);
  }

  /** Returns workers that use every processor. */
  public static Workers all() {
    return of(Runtime.getRuntime().availableProcessors());
  }

  /** Returns the most threads that run at once. */
  public int threads() {
    return threads;
  }

  /** Lets a long task stop promptly: throws if its thread has been interrupted. */
  public static void checkInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }

  /** Runs tasks 0 to {@code count - 1}, starting them in order. Task 0 runs on this thread. */
  public void forEach(int count, IntConsumer task) {
    if (count > 0) {
      new Run(count, task).complete(Math.min(threads, count) - 1);
    }
  }

  /** Runs tasks as {@link #forEach} does, and returns their results in order. */
  public <T> List<T> map(int count, IntFunction<T> task) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    forEach(count, i -> results.set(i, task.apply(i)));
    return results;
  }

  /** Work on the items from {@code from} up to {@code to}. */
  @FunctionalInterface
  public interface RangeTask<T> {
    /** Returns the result for a range. */
    T apply(int from, int to);
  }

  /** Cuts {@code count} items into ranges of a fixed size, and returns their results in order. */
  public <T> List<T> mapRanges(int count, int size, RangeTask<T> task) {
    int ranges = (int) ((count + (size - 1L)) / size);
    return map(ranges, i -> task.apply(i * size, i * size + Math.min(size, count - i * size)));
  }

  /**
   * Transforms items in parallel, holding only a few at a time. The source is read, and the results
   * are consumed in order, on this thread.
   */
  public <A, B> void pipeline(Iterator<A> source, Function<A, B> transform, Consumer<B> consumer) {
    List<A> inputs = List.of();
    List<B> outputs = List.of();
    do {
      List<A> current = inputs;
      List<B> finished = outputs;
      List<A> next = new ArrayList<>();
      List<B> results = new ArrayList<>(Collections.nCopies(current.size(), null));
      forEach(
          1 + current.size(),
          task -> {
            if (task > 0) {
              results.set(task - 1, transform.apply(current.get(task - 1)));
              return;
            }
            finished.forEach(consumer);
            while (next.size() / PIPELINE_ITEMS_PER_THREAD < threads && source.hasNext()) {
              next.add(source.next());
              checkInterrupted();
            }
          });
      inputs = next;
      outputs = results;
    } while (!inputs.isEmpty() || !outputs.isEmpty());
  }

  /** One call's tasks and threads. */
  private static final class Run {
    private final int count;
    private final IntConsumer task;
    private final AtomicInteger next = new AtomicInteger(1);
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private final List<Thread> helpers = new ArrayList<>();

    Run(int count, IntConsumer task) {
      this.count = count;
      this.task = task;
    }

    void complete(int helperCount) {
      for (int i = 0; i < helperCount; i++) {
        helpers.add(new Thread(() -> work(next.getAndIncrement()), "folktag-worker"));
      }
      try {
        helpers.forEach(Thread::start);
        work(0);
      } finally {
        helpers.forEach(this::await);
      }
      Throwable thrown = failure.get();
      if (thrown instanceof Error error) {
        throw error;
      } else if (thrown instanceof RuntimeException exception) {
        throw exception;
      } else if (thrown != null) {
        throw new IllegalStateException(thrown);
      }
    }

    private void work(int first) {
      try {
        for (int i = first; i < count && failure.get() == null; i = next.getAndIncrement()) {
          checkInterrupted();
          task.accept(i);
        }
      } catch (Throwable thrown) {
        fail(thrown);
      }
    }

    private void fail(Throwable thrown) {
      if (failure.compareAndSet(null, thrown)) {
        helpers.forEach(Thread::interrupt);
      }
    }

    private void await(Thread helper) {
      boolean interrupted = false;
      while (helper.isAlive()) {
        try {
          helper.join();
        } catch (InterruptedException e) {
          interrupted = true;
          fail(new CancellationException("interrupted"));
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
