package dev.folktag.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.learn.Solution;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.ScoredTag;
import dev.folktag.hierarchy.HierarchyMethod;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class SparkTest {
  private static final StructType SCHEMA =
      StructType.fromDDL(
          "ID long, title string, text string, tags array<string>, author string, date timestamp");
  private static final List<Document> POSTS = posts();

  @TempDir private static Path folder;
  private static LoopbackCluster cluster;
  private static SparkSession spark;

  @BeforeAll
  static void start() throws IOException {
    cluster = new LoopbackCluster(folder);
    spark = cluster.connect();
  }

  @AfterAll
  static void stop() {
    try {
      if (spark != null) {
        spark.stop();
      }
    } finally {
      cluster.close();
    }
  }

  /** Topic n has the tag "topicN" and the words "wNa" to "wNe". */
  private static List<Document> posts() {
    Random random = new Random(1);
    List<Document> posts = new ArrayList<>();
    for (int i = 0; i < 1500; i++) {
      int[] topics = random.ints(2, 0, 24).toArray();
      String text =
          random
              .ints(6, 0, 10)
              .mapToObj(n -> "w" + topics[n % 2] + (char) ('a' + n / 2))
              .collect(Collectors.joining(" "));
      posts.add(
          Document.builder(Integer.toString(i))
              .text(text)
              .tags("topic" + topics[0], "topic" + topics[1])
              .author("author" + random.nextInt(300))
              .date(Instant.ofEpochSecond(random.nextInt(10_000_000)))
              .build());
    }
    return posts;
  }

  private static Dataset<Row> dataset() {
    return spark.createDataFrame(
        POSTS.stream()
            .map(
                d ->
                    RowFactory.create(
                        Long.valueOf(d.id()),
                        null,
                        d.text(),
                        d.tags().toArray(),
                        d.author(),
                        Timestamp.from(d.date().orElseThrow())))
            .toList(),
        SCHEMA);
  }

  private static FolktagTrainer.Builder deep() {
    return Folktag.trainer()
        .hierarchy(HierarchyMethod.balanced(4, 3))
        .halfLife(Duration.ofDays(60));
  }

  @Test
  void train_workerKilledWhileNodesAreLearned_givesTheUndisturbedModel() throws Exception {
    TagModel undisturbed = new SparkTrainer(() -> deep().build()).train(dataset());
    String gate = Files.createDirectory(folder.resolve("gate")).toString();
    SparkTrainer gated = new SparkTrainer(() -> deep().learner(new GatedSvm(gate)).build());

    CompletableFuture<TagModel> training =
        CompletableFuture.supplyAsync(() -> gated.train(dataset().repartition(5)));
    while (new File(gate).list().length == 0 && !training.isDone()) {
      Thread.sleep(20);
    }
    if (training.isDone()) {
      throw new AssertionError("no task reached the gate before model " + training.get().id());
    }
    cluster.killWorkerOf(Long.parseLong(new File(gate).list()[0]));
    Files.createFile(Path.of(gate, GatedSvm.OPEN));

    assertThat(training.get().id()).isEqualTo(undisturbed.id());
    assertThat(cluster.livingWorkers()).isEqualTo(1);
    assertThat(undisturbed.info()).isEqualTo(deep().build().train(Corpus.of(POSTS)).info());
    assertThat(spark.sparkContext().getPersistentRDDs().size()).isZero();
  }

  /** The default learner, but each task leaves its process's id in a folder, and waits there. */
  private record GatedSvm(String gate) implements Learner {
    static final String OPEN = "open";

    @Override
    public List<Solution> solveWithDrafts(Problem problem, List<int[]> subsets) {
      try {
        Files.writeString(Path.of(gate, Long.toString(ProcessHandle.current().pid())), "");
        while (Files.notExists(Path.of(gate, OPEN))) {
          Thread.sleep(20);
        }
      } catch (IOException | InterruptedException e) {
        throw new IllegalStateException(e);
      }
      return Learner.svm().solveWithDrafts(problem, subsets);
    }

    @Override
    public Solution solve(Problem problem) {
      return Learner.svm().solve(problem);
    }

    @Override
    public String description() {
      return Learner.svm().description();
    }

    @Override
    public int labelsPerProblem() {
      return Learner.svm().labelsPerProblem();
    }
  }

  @Test
  void rank_broadcastModel_addsTheModelsOwnAnswers() {
    TagModel model = deep().build().train(Corpus.of(POSTS));

    List<Row> rows =
        new SparkTagger(spark, model)
            .rank(dataset().drop("tags").repartition(2), 3)
            .collectAsList();

    assertThat(rows)
        .hasSameSizeAs(POSTS)
        .allSatisfy(
            row -> assertThat(suggested(row)).isEqualTo(List.copyOf(model.rank(post(row), 3))));
  }

  @Test
  void main_trainThenTag_writesAnOrdinaryModelAndItsTags() throws IOException {
    String posts = folder.resolve("posts").toString();
    Path file = folder.resolve("tags.model");
    String tagged = folder.resolve("tagged").toString();
    dataset().write().json(posts);

    SubmittedApplication.run(spark, "train", "json", posts, file.toString());
    SubmittedApplication.run(spark, "tag", "json", posts, file.toString(), tagged);

    TagModel model = Folktag.load(file);
    assertThat(model.tag("w3a w3b w7c w7d").stream().map(ScoredTag::tag))
        .containsOnly("topic3", "topic7");
    assertThat(spark.read().json(tagged).collectAsList())
        .hasSameSizeAs(POSTS)
        .allSatisfy(row -> assertThat(suggested(row)).isEqualTo(List.copyOf(model.tag(post(row)))));
    assertThatThrownBy(
            () -> SubmittedApplication.run(spark, "train", "json", posts, file.toString()))
        .hasMessageEndingWith("already exists");
  }

  @Test
  void columns_missingOrOfTheWrongType_areNamed() {
    SparkTrainer trainer = new SparkTrainer();
    SparkTagger tagger =
        new SparkTagger(spark, deep().build().train(Corpus.of(POSTS.subList(0, 20))));

    assertThatThrownBy(() -> trainer.train(dataset().drop("tags")))
        .hasMessageStartingWith("the documents need a column named tags, but have [ID, title");
    assertThatThrownBy(() -> trainer.train(dataset().drop("title", "text")))
        .hasMessageContaining("title or text or url");
    assertThatThrownBy(() -> trainer.train(dataset().selectExpr("text", "author as tags")))
        .hasMessage("the column \"tags\" must hold an array of strings, not string");
    assertThatThrownBy(() -> tagger.tag(dataset().selectExpr("tags as text")))
        .hasMessageContaining("must hold a single value");
    assertThatThrownBy(() -> tagger.tag(tagger.tag(dataset())))
        .hasMessageContaining("already have a column named suggested");
  }

  @Test
  void columns_unreadableDateInAnsiMode_isUndated() {
    SparkSession ansi = spark.newSession();
    ansi.conf().set("spark.sql.ansi.enabled", true);
    Dataset<Row> posts =
        ansi.sql(
            "select * from values ('a', 'last week'), ('b', '2020-01-02T00:00:00Z') as t(text, date)");

    assertThat(posts.select(DocumentColumns.of(posts, false)).collectAsList())
        .map(row -> DocumentColumns.document(row.getStruct(0)).date().orElse(null))
        .containsExactly(null, Instant.parse("2020-01-02T00:00:00Z"));
  }

  @Test
  void train_noRows_saysSo() {
    assertThatThrownBy(() -> new SparkTrainer().train(dataset().limit(0)))
        .hasMessage("the corpus has no documents");
  }

  private static Document post(Row row) {
    return POSTS.get(Math.toIntExact(row.<Long>getAs("ID")));
  }

  private static List<ScoredTag> suggested(Row row) {
    return row.<Row>getList(row.fieldIndex(SparkTagger.COLUMN)).stream()
        .map(tag -> new ScoredTag(tag.getAs("tag"), tag.<Double>getAs("probability")))
        .toList();
  }
}
