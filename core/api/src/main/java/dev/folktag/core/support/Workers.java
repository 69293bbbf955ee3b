package dev.folktag.core.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on a bounded number of threads, of which the caller's is one. No thread
 * outlives a call. The first failure stops the other tasks and is thrown to the caller; so is an
 * interruption, as a {@link CancellationException} with the interrupt flag still set.
 */
public final class Workers {
  private static final int PIPELINE_ITEMS_PER_THREAD = 4;

  private final int threads;

  private final @Nullable Executor executor;

  private Workers(int threads, @Nullable Executor executor) {
    this.executor = executor;
    this.threads = threads;
  }

  /** Returns workers that use at most this many threads. */
  public static Workers of(int threads) {
    return new Workers(atLeastOne(threads), null);
  }

  private static int atLeastOne(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    return threads;
  }

  /** Returns these workers with another number of threads. */
  public Workers withThreads(int threads) {
    return new Workers(atLeastOne(threads), executor);
  }

  /** Returns these workers with all but the caller's thread borrowed from an executor. */
  public Workers on(Executor executor) {
    return new Workers(threads, Objects.requireNonNull(executor, "executor"));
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
      new TaskRun(count, task).complete(Math.min(threads, count) - 1, executor);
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
}
