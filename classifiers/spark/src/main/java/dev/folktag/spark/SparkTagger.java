package dev.folktag.spark;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.cluster.Shared;
import dev.folktag.core.FeatureExtractor;
import dev.folktag.core.FolktagException;
import dev.folktag.core.ScoredTag;
import dev.folktag.text.TextFeatures;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/**
 * Tags Datasets with a model, which is broadcast once and loaded once by each executor. It reads
 * the columns that {@link SparkTrainer} does, but for the tags.
 */
public final class SparkTagger {
  /**
   * The column that is added: an array of a {@code tag} and its {@code probability}, best first.
   */
  public static final String COLUMN = "suggested";

  private static final DataType SCORED_TAGS =
      DataTypes.createArrayType(
          new StructType()
              .add("tag", DataTypes.StringType, false)
              .add("probability", DataTypes.DoubleType, false),
          false);

  private final Shared<TagModel> model;

  /** Broadcasts a model that has Folktag's own features. */
  public SparkTagger(SparkSession spark, TagModel model) {
    this(spark, model, TextFeatures::standard);
  }

  /** Broadcasts a model that was trained with an extractor of your own. */
  public SparkTagger(SparkSession spark, TagModel model, Shared<FeatureExtractor> extractor) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      model.save(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Broadcast<SerializedValue<TagModel>> sent =
        JavaSparkContext.fromSparkContext(spark.sparkContext())
            .broadcast(new SerializedValue<>(file.toByteArray()));
    this.model = () -> sent.value().once(bytes -> load(bytes, extractor.get()));
  }

  private static TagModel load(byte[] file, FeatureExtractor extractor) {
    try {
      return Folktag.load(new ByteArrayInputStream(file), extractor);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds the tags that the model chooses for each document. */
  public Dataset<Row> tag(Dataset<?> documents) {
    Shared<TagModel> shared = model;
    return add(documents, fields -> rows(shared.get().tag(DocumentColumns.document(fields))));
  }

  /** Adds each document's best {@code k} tags, chosen or not. */
  public Dataset<Row> rank(Dataset<?> documents, int k) {
    if (k < 1) {
      throw new IllegalArgumentException("k must be at least 1, not " + k);
    }
    Shared<TagModel> shared = model;
    return add(documents, fields -> rows(shared.get().rank(DocumentColumns.document(fields), k)));
  }

  private static Dataset<Row> add(Dataset<?> documents, UDF1<Row, Row[]> tagger) {
    if (DocumentColumns.find(documents.schema(), COLUMN).isPresent()) {
      throw new FolktagException(
          "the documents already have a column named " + COLUMN + "; drop or rename it");
    }
    return documents.withColumn(
        COLUMN, functions.udf(tagger, SCORED_TAGS).apply(DocumentColumns.of(documents, false)));
  }

  private static Row[] rows(List<ScoredTag> tags) {
    return tags.stream()
        .map(tag -> RowFactory.create(tag.tag(), tag.probability()))
        .toArray(Row[]::new);
  }
}
