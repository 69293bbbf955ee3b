package dev.folktag.classifiers.cluster;

import java.io.Serializable;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An immutable collection that is spread over a cluster. The engine may cut it anywhere, order it
 * in any way, and compute any partition again: the model is the same.
 *
 * <p>Steps, and whatever is grouped, persisted, collected, reduced or broadcast, can be written
 * with Java serialization. What is persisted or broadcast is not needed once training has returned.
 */
public interface Partitioned<T> {
  /** Returns about how many partitions there are, which is at least 1. */
  int partitions();

  /** Transforms each partition. */
  <U> Partitioned<U> mapPartitions(Step<T, U> step);

  /** Brings together the values that a step gives under each key. */
  <V> Partitioned<Keyed<List<V>>> groupByKey(Step<T, Keyed<V>> step);

  /** Returns this collection, to be kept once it has been computed. */
  Partitioned<T> persist();

  /** Brings the elements to the driver. */
  List<T> collect();

  /** Merges the elements, of which there is at least one, and brings the result to the driver. */
  T reduce(Merge<T> merge);

  /** Sends a value to the executors, each of which needs only one copy. */
  <B> Shared<B> broadcast(B value);

  /** Work on one partition. */
  @FunctionalInterface
  interface Step<T, U> extends Function<Stream<T>, Stream<U>>, Serializable {}

  /** A merge whose result does not depend on the order. */
  @FunctionalInterface
  interface Merge<T> extends BinaryOperator<T>, Serializable {}
}
