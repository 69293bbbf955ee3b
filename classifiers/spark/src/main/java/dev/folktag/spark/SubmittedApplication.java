package dev.folktag.spark;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.FolktagException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * The application for spark-submit. Its paths are any that Spark can read, and it overwrites none.
 */
public final class SubmittedApplication {
  private static final String USAGE =
      """
      usage: train FORMAT DOCUMENTS MODEL [LANGUAGE]
             tag   FORMAT DOCUMENTS MODEL OUTPUT
      FORMAT is a Spark data source that has arrays, such as parquet or json.""";

  private SubmittedApplication() {}

  /** Runs a command. */
  public static void main(String[] args) throws IOException {
    boolean train = (args.length == 4 || args.length == 5) && args[0].equals("train");
    if (!train && !(args.length == 5 && args[0].equals("tag"))) {
      System.err.println(USAGE);
      System.exit(2);
    }
    try (SparkSession spark =
        SparkSession.builder().config("spark.sql.session.timeZone", "UTC").getOrCreate()) {
      run(spark, args);
    }
  }

  static void run(SparkSession spark, String... args) throws IOException {
    // By default Spark would read a malformed line as a row of nulls.
    Dataset<Row> documents = spark.read().format(args[1]).option("mode", "FAILFAST").load(args[2]);
    Path file = new Path(args[3]);
    try (FileSystem files =
        FileSystem.newInstance(file.toUri(), spark.sparkContext().hadoopConfiguration())) {
      files.setWriteChecksum(false); // A model has its own.
      if (args[0].equals("train")) {
        train(documents, args.length == 5 ? inLanguage(args[4]) : new SparkTrainer(), files, file);
      } else {
        try (InputStream in = files.open(file)) {
          new SparkTagger(spark, Folktag.load(in))
              .tag(documents)
              .write()
              .format(args[1])
              .save(args[4]);
        }
      }
    }
  }

  private static SparkTrainer inLanguage(String code) {
    return new SparkTrainer(() -> Folktag.trainer().language(code).build());
  }

  private static void train(
      Dataset<Row> documents, SparkTrainer trainer, FileSystem files, Path file)
      throws IOException {
    if (files.exists(file)) {
      throw new FolktagException(file + " already exists");
    }
    TagModel model = trainer.train(documents);
    try (OutputStream out = files.create(file, false)) {
      model.save(out);
    }
    System.out.printf(
        Locale.ROOT,
        "Learned %,d tags from %,d documents.%n",
        model.info().tags(),
        model.info().documents());
  }
}
