package dev.folktag.core.support;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One call's tasks. The caller works too, and waits only for helpers that have begun, so a full or
 * refusing executor slows a run but never blocks it.
 */
final class TaskRun {
  private final int count;
  private final IntConsumer task;
  private final Thread caller = Thread.currentThread();
  private final AtomicInteger next = new AtomicInteger(1);
  private final Set<Thread> helping = new HashSet<>();
  private volatile @Nullable Throwable failure;
  private boolean over;

  TaskRun(int count, IntConsumer task) {
    this.count = count;
    this.task = task;
  }

  /** Runs every task, with helpers on the executor or else on new threads. */
  void complete(int helpers, @Nullable Executor executor) {
    List<Thread> own = new ArrayList<>();
    try {
      for (int i = 0; i < helpers; i++) {
        if (executor != null) {
          executor.execute(this::help);
        } else {
          own.add(new Thread(this::help, "folktag-worker"));
          own.get(i).start();
        }
      }
    } catch (RejectedExecutionException full) {
      // Fewer helpers, then.
    } catch (RuntimeException | Error e) {
      fail(e);
    }
    work(0);
    untilDone(this::awaitHelpers);
    own.forEach(thread -> untilDone(thread::join));
    Throwable thrown = failure;
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown != null) {
      throw thrown instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(thrown);
    }
  }

  private void help() {
    Thread thread = Thread.currentThread();
    synchronized (this) {
      if (over || thread.equals(caller)) {
        return;
      }
      helping.add(thread);
    }
    work(next.getAndIncrement());
    synchronized (this) {
      helping.remove(thread);
      if (failure != null) {
        Thread.interrupted(); // The thread goes back to its pool without our interrupt.
      }
      notifyAll();
    }
  }

  private void work(int first) {
    try {
      for (int i = first; i < count && failure == null; i = next.getAndIncrement()) {
        Workers.checkInterrupted();
        task.accept(i);
      }
    } catch (Throwable thrown) {
      fail(thrown);
    }
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
      helping.forEach(Thread::interrupt);
    }
  }

  private synchronized void awaitHelpers() throws InterruptedException {
    over = true;
    while (!helping.isEmpty()) {
      wait();
    }
  }

  private interface Wait {
    void run() throws InterruptedException;
  }

  /** Waits through any interruption, which cancels the run and is kept for the caller. */
  private void untilDone(Wait wait) {
    boolean interrupted = false;
    while (true) {
      try {
        wait.run();
        break;
      } catch (InterruptedException e) {
        interrupted = true;
        fail(new CancellationException("interrupted"));
      }
    }
    if (interrupted) {
      caller.interrupt();
    }
  }
}
