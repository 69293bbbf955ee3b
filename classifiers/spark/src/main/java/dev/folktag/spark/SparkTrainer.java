package dev.folktag.spark;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.TrainerRecipe;
import dev.folktag.classifiers.cluster.ClusterLimits;
import dev.folktag.core.Document;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Trains an ordinary model from a Dataset, which stays on the executors.
 *
 * <pre>{@code
 * TagModel model = new SparkTrainer().train(spark.read().parquet("posts"));
 * }</pre>
 *
 * @param recipe builds the trainer whose options apply
 * @param limits the most that is brought to one machine
 */
public record SparkTrainer(TrainerRecipe recipe, ClusterLimits limits) {
  /** Trains with the default options. */
  public SparkTrainer() {
    this(() -> Folktag.trainer().build());
  }

  /** Trains with a recipe's options and the default limits. */
  public SparkTrainer(TrainerRecipe recipe) {
    this(recipe, ClusterLimits.DEFAULT);
  }

  /**
   * Trains on the columns tags (an array), title, text, url, id, author, site, date and links (an
   * array). It needs the first, and one of the next three. The Dataset is read twice.
   *
   * @throws dev.folktag.core.FolktagException if the columns or documents cannot be used, or an
   *     option needs one machine
   */
  public TagModel train(Dataset<?> documents) {
    Dataset<Row> fields = documents.select(DocumentColumns.of(documents, true));
    int cores = documents.sparkSession().sparkContext().defaultParallelism();
    // A gzipped file, for one, comes as a single partition.
    JavaRDD<Row> rows =
        fields.javaRDD().getNumPartitions() < cores
            ? fields.repartition(cores).javaRDD()
            : fields.javaRDD();
    List<Runnable> releases = new ArrayList<>();
    try {
      JavaRDD<Document> read = rows.map(row -> DocumentColumns.document(row.getStruct(0)));
      return FolktagTrainer.trainOnCluster(
          new PartitionedRdd<>(read, Math.max(cores, read.getNumPartitions()), releases),
          recipe,
          limits);
    } finally {
      releases.forEach(Runnable::run);
    }
  }
}
