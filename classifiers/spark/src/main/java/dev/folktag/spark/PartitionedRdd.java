package dev.folktag.spark;

import dev.folktag.classifiers.cluster.Keyed;
import dev.folktag.classifiers.cluster.Partitioned;
import dev.folktag.classifiers.cluster.Shared;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * An RDD as training sees it.
 *
 * @param releases gets an action that frees each thing persisted or broadcast
 */
record PartitionedRdd<T>(JavaRDD<T> rdd, int partitions, List<Runnable> releases)
    implements Partitioned<T> {
  @Override
  public <U> PartitionedRdd<U> mapPartitions(Step<T, U> step) {
    return with(rdd.mapPartitions(items -> step.apply(stream(items)).iterator()));
  }

  @Override
  public <V> Partitioned<Keyed<List<V>>> groupByKey(Step<T, Keyed<V>> step) {
    return with(
        mapPartitions(step)
            .rdd
            .mapToPair(keyed -> new Tuple2<>(keyed.key(), SerializedValue.pack(keyed.value())))
            .groupByKey(partitions)
            .map(
                group ->
                    new Keyed<>(
                        group._1(),
                        stream(group._2().iterator()).map(SerializedValue::<V>unpack).toList())));
  }

  @Override
  public Partitioned<T> persist() {
    JavaRDD<byte[]> kept = rdd.map(SerializedValue::pack).persist(StorageLevel.MEMORY_AND_DISK());
    releases.add(() -> kept.unpersist(false));
    return with(kept.map(SerializedValue::<T>unpack));
  }

  @Override
  public List<T> collect() {
    return rdd.map(SerializedValue::pack).collect().stream()
        .map(SerializedValue::<T>unpack)
        .toList();
  }

  @Override
  public T reduce(Merge<T> merge) {
    return SerializedValue.unpack(
        rdd.map(SerializedValue::pack)
            .treeReduce(
                (a, b) ->
                    SerializedValue.pack(
                        merge.apply(SerializedValue.unpack(a), SerializedValue.unpack(b)))));
  }

  @Override
  public <B> Shared<B> broadcast(B value) {
    Broadcast<SerializedValue<B>> sent =
        JavaSparkContext.fromSparkContext(rdd.context())
            .broadcast(new SerializedValue<>(SerializedValue.pack(value)));
    releases.add(() -> sent.unpersist(false));
    return () -> sent.value().once(SerializedValue::unpack);
  }

  private <U> PartitionedRdd<U> with(JavaRDD<U> other) {
    return new PartitionedRdd<>(other, partitions, releases);
  }

  private static <T> Stream<T> stream(Iterator<T> items) {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(items, Spliterator.ORDERED), false);
  }
}
