package dev.folktag.classifiers.train.partitioned;

import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Works through a partition a bounded piece at a time. */
final class Chunks {
  private Chunks() {}

  /** Calls a function, which takes at least one item each time, until no item is left. */
  static <T, U> Stream<U> of(Stream<T> partition, Function<Iterator<T>, U> takeSome) {
    Iterator<T> items = partition.iterator();
    return Stream.generate(() -> items).takeWhile(Iterator::hasNext).map(takeSome);
  }
}
