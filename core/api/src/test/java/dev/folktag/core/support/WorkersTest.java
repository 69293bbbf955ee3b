package dev.folktag.core.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // A hang must fail.
class WorkersTest {
  private final Set<Thread> used = ConcurrentHashMap.newKeySet();
  private final Phaser threeRunning = new Phaser(3);
  private final RuntimeException failure = new IllegalStateException("failed");

  @Test
  void of_noThreads_isRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Workers.of(0)).withMessageContaining("0");
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1, 17", "2, 1", "2, 16", "3, 25", "5, 200"})
  void map_anyThreadCount_runsEachTaskOnceAndKeepsOrder(int threads, int count) {
    AtomicInteger runs = new AtomicInteger();
    List<Integer> results =
        Workers.of(threads)
            .map(
                count,
                i -> {
                  runs.incrementAndGet();
                  return i;
                });
    assertThat(results).isEqualTo(IntStream.range(0, count).boxed().toList());
    assertThat(runs).hasValue(count);
  }

  @Test
  void forEach_threeThreads_runsThreeAtOnceAndLeavesNoneAlive() {
    Workers.of(3).forEach(30, i -> meet());
    assertOnlyTheCallerIsLeft();
  }

  @Test
  void forEach_taskFails_stopsTheOthersAndThrowsThatFailure() {
    assertThatThrownBy(
            () ->
                Workers.of(3)
                    .forEach(
                        100,
                        i -> {
                          meet();
                          failIf(i == 0);
                          workUntilInterrupted();
                        }))
        .isSameAs(failure);
    assertThat(Thread.interrupted()).isFalse();
    assertOnlyTheCallerIsLeft();
  }

  @Test
  void forEach_errorOnAnotherThread_reachesTheCaller() {
    Error error = new OutOfMemoryError();
    assertThatThrownBy(
            () ->
                Workers.of(3)
                    .forEach(
                        3,
                        i -> {
                          meet();
                          if (i == 2) {
                            throw error;
                          }
                        }))
        .isSameAs(error);
    assertOnlyTheCallerIsLeft();
  }

  @Test
  void forEach_interruptedWhileWorking_cancels() {
    Thread caller = Thread.currentThread();
    assertCancelled(
        () ->
            Workers.of(3)
                .forEach(
                    100,
                    i -> {
                      meet();
                      caller.interrupt();
                      workUntilInterrupted();
                    }));
    assertOnlyTheCallerIsLeft();
  }

  @Test
  void forEach_interruptedWhileWaitingForOthers_cancels() {
    assertCancelled(
        () ->
            Workers.of(3)
                .forEach(
                    3,
                    i -> {
                      meet();
                      if (i == 0) {
                        Thread.currentThread().interrupt();
                      } else {
                        workUntilInterrupted();
                      }
                    }));
    assertOnlyTheCallerIsLeft();
  }

  @Test
  void forEach_alreadyInterrupted_runsNothing() {
    Thread.currentThread().interrupt();
    assertCancelled(() -> Workers.of(1).forEach(5, i -> used.add(Thread.currentThread())));
    assertThat(used).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1, 17", "2, 1", "2, 16", "3, 25", "5, 200"})
  void pipeline_anyThreadCount_keepsOrder(int threads, int count) {
    List<Integer> items = IntStream.range(0, count).boxed().toList();
    List<String> results = new ArrayList<>();
    Workers.of(threads).pipeline(items.iterator(), String::valueOf, results::add);
    assertThat(results).isEqualTo(items.stream().map(String::valueOf).toList());
  }

  @Test
  void pipeline_longSource_isReadAndConsumedOnTheCallerAFewAtATime() {
    AtomicInteger read = new AtomicInteger();
    Iterator<Integer> source =
        Stream.generate(
                () -> {
                  used.add(Thread.currentThread());
                  return read.getAndIncrement();
                })
            .limit(1000)
            .iterator();
    Workers.of(3)
        .pipeline(
            source,
            item -> item,
            item -> {
              used.add(Thread.currentThread());
              assertThat(read.get() - item).isLessThan(100);
            });
    assertThat(read).hasValue(1000);
    assertThat(used).containsExactly(Thread.currentThread());
  }

  @Test
  void pipeline_anyStageFails_stopsAnEndlessSource() {
    Workers workers = Workers.of(3);
    Iterator<Integer> failing = endless().map(this::failAt100).iterator();
    assertThatThrownBy(() -> workers.pipeline(failing, i -> i, i -> {})).isSameAs(failure);
    assertThatThrownBy(() -> workers.pipeline(endless().iterator(), this::failAt100, i -> {}))
        .isSameAs(failure);
    assertThatThrownBy(() -> workers.pipeline(endless().iterator(), i -> i, this::failAt100))
        .isSameAs(failure);
  }

  @Test
  void pipeline_interrupted_stopsAnEndlessSource() {
    Thread caller = Thread.currentThread();
    assertCancelled(
        () -> Workers.of(3).pipeline(endless().iterator(), i -> i, i -> caller.interrupt()));
  }

  private static Stream<Integer> endless() {
    return Stream.iterate(0, i -> i + 1);
  }

  private int failAt100(int item) {
    failIf(item == 100);
    return item;
  }

  private void failIf(boolean condition) {
    if (condition) {
      throw failure;
    }
  }

  private void meet() {
    used.add(Thread.currentThread());
    threeRunning.arriveAndAwaitAdvance();
  }

  private static void workUntilInterrupted() {
    while (true) {
      Workers.checkInterrupted();
      LockSupport.park();
    }
  }

  private static void assertCancelled(Runnable call) {
    assertThatThrownBy(call::run).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).as("the interrupt flag").isTrue();
  }

  private void assertOnlyTheCallerIsLeft() {
    assertThat(used).hasSize(3).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
  }
}
