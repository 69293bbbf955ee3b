package dev.folktag.classifiers;

import dev.folktag.classifiers.cluster.Keyed;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An engine in one thread that serializes whatever a real one would, shuffles every order that a
 * real one might, and measures what reaches one machine.
 */
final class PretendCluster {
  private final int partitions;
  private final Random random;
  long bytesToDriver;
  long largestGroupBytes;

  PretendCluster(int partitions) {
    this.partitions = partitions;
    random = new Random(partitions);
  }

  /** Returns a collection that reads its source anew for each pass. */
  <T> Partitioned<T> spread(Supplier<List<T>> source) {
    return new Parts<>(() -> deal(source.get()));
  }

  private <T> List<List<T>> deal(List<T> items) {
    List<List<T>> parts = Stream.<List<T>>generate(ArrayList::new).limit(partitions).toList();
    shuffled(items).forEach(item -> parts.get(random.nextInt(partitions)).add(item));
    return parts;
  }

  private <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  private static byte[] bytes(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  @SuppressWarnings("unchecked")
  private static <T> T sent(T value) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes(value)))) {
      return (T) in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private final class Parts<T> implements Partitioned<T> {
    private final Supplier<List<List<T>>> parts;

    Parts(Supplier<List<List<T>>> parts) {
      this.parts = parts;
    }

    @Override
    public int partitions() {
      return partitions;
    }

    @Override
    public <U> Parts<U> mapPartitions(Step<T, U> step) {
      return new Parts<>(
          () ->
              parts.get().stream().map(part -> sent(step).apply(part.stream()).toList()).toList());
    }

    @Override
    public <V> Partitioned<Keyed<List<V>>> groupByKey(Step<T, Keyed<V>> step) {
      Map<Integer, List<V>> groups =
          mapPartitions(step).all().stream()
              .collect(
                  Collectors.groupingBy(
                      Keyed::key, Collectors.mapping(Keyed::value, Collectors.toList())));
      groups
          .values()
          .forEach(group -> largestGroupBytes = Math.max(largestGroupBytes, bytes(group).length));
      return spread(
          () ->
              groups.keySet().stream()
                  .map(key -> new Keyed<>(key, sent(groups.get(key))))
                  .toList());
    }

    @Override
    public Partitioned<T> persist() {
      List<List<T>> kept = sent(parts.get());
      return new Parts<>(() -> kept);
    }

    @Override
    public List<T> collect() {
      return received(all());
    }

    @Override
    public T reduce(Merge<T> merge) {
      return received(all().stream().reduce(sent(merge)).orElseThrow());
    }

    @Override
    public <B> Shared<B> broadcast(B value) {
      B copy = sent(value);
      return () -> copy;
    }

    private List<T> all() {
      return shuffled(parts.get().stream().flatMap(List::stream).toList());
    }

    private <R> R received(R result) {
      bytesToDriver += bytes(result).length;
      return sent(result);
    }
  }
}
