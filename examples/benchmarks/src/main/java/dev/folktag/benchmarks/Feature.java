package dev.folktag.benchmarks;

import dev.folktag.classifiers.CandidateCriteria;
import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.FolktagTrainer;
import dev.folktag.classifiers.Preset;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.SparseVector;
import dev.folktag.core.features.InformationGain;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.folksonomy.CorpusStatistics;
import dev.folktag.core.folksonomy.RelatedTags;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.roc.RocCurve;
import dev.folktag.eval.roc.RocHull;
import dev.folktag.eval.roc.ScoreTable;
import dev.folktag.formats.CorpusFiles;
import dev.folktag.hierarchy.Cooccurrence;
import dev.folktag.hierarchy.HierarchyMethod;
import dev.folktag.hierarchy.Similarity;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A public feature to time, on an input. */
record Feature(String name, Preparation preparation) {
  private static final Workers WORKERS = Workers.of(Timing.THREADS);

  /** How many tags or documents a feature takes where it works on one at a time. */
  private static final int FEW = 100;

  /** Does what is not timed, and returns the work that is. */
  interface Preparation {
    Callable<?> of(Input input) throws IOException;
  }

  static List<Feature> all() {
    return Stream.of(readers(), learners(), hierarchies(), measures(), queries(), commands())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Feature> readers() {
    List<Feature> all = new ArrayList<>();
    for (Export export : Export.ALL) {
      all.add(
          new Feature(
              "read " + export.name(), in -> reading(export.write(in.train, in.file("export")))));
    }
    all.add(new Feature("read vectors", in -> reading(writeVectors(in))));
    all.add(
        new Feature(
            "read a folder of the test documents",
            in -> reading(Export.writeFolder(in.test, in.file("folder")))));
    return all;
  }

  private static List<Feature> learners() {
    return List.of(
        training("train", Input.trainer()),
        training("train Naive Bayes", Input.trainer().learner(Learner.naiveBayes())),
        training("train Tribuo's SVM", Input.trainer().learner(Learner.tribuoSvm())),
        training("train as Wirantono", Input.trainer().preset(Preset.WIRANTONO)),
        training("train as Ohkura", Input.trainer().preset(Preset.OHKURA)),
        onRows("information gain, 100 tags", Feature::informationGain),
        onModel("add a tag", (model, in) -> relearn(model, in.corpus())),
        new Feature(
            "candidates",
            in ->
                () -> Input.trainer().build().candidates(in.corpus(), CandidateCriteria.DEFAULT)));
  }

  private static List<Feature> hierarchies() {
    return List.of(
        onRows(
            "tag graph", rows -> Cooccurrence.of(rows.labels()).graph(Similarity.DICE, 1, WORKERS)),
        hierarchy("balanced", HierarchyMethod.balanced(16, 64)),
        hierarchy("wirantono", HierarchyMethod.wirantono()),
        hierarchy("modularity", HierarchyMethod.modularity()),
        hierarchy("taxonomy", HierarchyMethod.taxonomy()));
  }

  private static List<Feature> measures() {
    return List.of(
        new Feature("ROC curve and hulls, a score a document", in -> roc(in.train.size())),
        onModel(
            "ROC areas of every tag", (model, in) -> ScoreTable.of(model, in.test::stream).areas()),
        onModel("evaluation", (model, in) -> Evaluation.of(model, in.test::stream)),
        new Feature("tag statistics", in -> () -> CorpusStatistics.of(in.corpus()).powerLaw()));
  }

  private static List<Feature> queries() {
    return List.of(
        onModel("tag one by one", (model, in) -> in.test.stream().map(model::tag).toList()),
        onModel(
            "explain an unlikely tag, 100 documents",
            (model, in) -> few(in.test).map(d -> model.explain(d, model.tags().get(0))).toList()),
        onModel(
            "strongest words, 100 tags",
            (model, in) -> few(model.tags()).map(tag -> model.strongestWords(tag, 20)).toList()),
        new Feature("related tags of every tag", in -> () -> relatedTags(in.corpus())),
        onModel("save", (model, in) -> save(model)),
        new Feature(
            "load",
            in -> {
              Path file = in.modelFile();
              return () -> Folktag.load(file);
            }));
  }

  private static List<Feature> commands() {
    Command folktag = Command.folktag();
    return List.of(
        new Feature("`--version`", in -> folktag.with("--version")::run),
        new Feature(
            "`tag --text`", in -> folktag.with("tag", in.modelFile(), "--text", "a test")::run),
        new Feature(
            "`evaluate`", in -> folktag.with("evaluate", in.modelFile(), in.testFile())::run),
        new Feature(
            "`evaluate --report`",
            in ->
                folktag.with(
                        "evaluate", in.modelFile(), in.testFile(), "--report", in.file("r.html"))
                    ::run));
  }

  private interface ModelWork {
    Object on(TagModel model, Input input) throws IOException;
  }

  private static Feature onModel(String name, ModelWork work) {
    return new Feature(
        name,
        in -> {
          TagModel model = in.model();
          return () -> work.on(model, in);
        });
  }

  private static Feature onRows(String name, Function<TaggedRows, ?> work) {
    return new Feature(
        name,
        in -> {
          TaggedRows rows = in.rows();
          return () -> work.apply(rows);
        });
  }

  private static Feature training(String name, FolktagTrainer.Builder trainer) {
    return new Feature(name, in -> () -> trainer.build().train(in.corpus()));
  }

  private static Feature hierarchy(String name, HierarchyMethod method) {
    return onRows("hierarchy: " + name, rows -> method.build(rows, 1, WORKERS));
  }

  private static Callable<?> reading(Path file) {
    return () -> {
      try (Stream<Document> documents = CorpusFiles.open(file).documents()) {
        return documents.mapToInt(document -> document.tags().size()).sum();
      }
    };
  }

  private static Path writeVectors(Input in) throws IOException {
    SparseMatrix features = in.rows().features();
    List<Document> vectors = new ArrayList<>();
    for (int row = 0; row < features.rowCount(); row++) {
      float[] values =
          Arrays.copyOfRange(features.values(), features.start(row), features.end(row));
      vectors.add(
          Document.builder("" + row)
              .tags(
                  Arrays.stream(columns(in.rows().labels(), row))
                      .mapToObj(tag -> "" + tag)
                      .toList())
              .vector(SparseVector.of(columns(features, row), values))
              .build());
    }
    return Files.write(in.file("export"), VectorLines.of(vectors, vectors));
  }

  private static List<int[]> informationGain(TaggedRows rows) {
    InformationGain gain = new InformationGain(rows.features());
    SparseMatrix byTag = rows.labels().transpose();
    return few(IntStream.range(0, byTag.rowCount()).boxed().toList())
        .map(tag -> gain.best(columns(byTag, tag), 1000))
        .toList();
  }

  private static TagModel relearn(TagModel model, Corpus corpus) {
    List<String> tag = List.of(model.tags().get(model.tags().size() / 2));
    return Input.trainer().build().learnTags(model.withoutTags(tag), corpus, tag);
  }

  private static Callable<?> roc(int count) {
    SplittableRandom random = new SplittableRandom(1);
    double[] parent = random.doubles(count).toArray();
    double[] leaf = random.doubles(count).toArray();
    boolean[] truth = new boolean[count];
    for (int i = 0; i < count; i++) {
      truth[i] = random.nextDouble() < parent[i] * leaf[i] / 2;
    }
    return () ->
        List.of(RocCurve.of(leaf, truth).hull(), RocHull.hierarchical(parent, leaf, truth));
  }

  private static List<?> relatedTags(Corpus corpus) {
    RelatedTags related = RelatedTags.of(corpus);
    return related.to(List.of(), Integer.MAX_VALUE).stream()
        .map(each -> related.to(List.of(each.tag()), 10))
        .toList();
  }

  /** A changed model has yet to work out its id, as a new one has. */
  private static TagModel save(TagModel model) throws IOException {
    model.withPolicy(model.policy()).save(OutputStream.nullOutputStream());
    return model;
  }

  private static int[] columns(SparseMatrix matrix, int row) {
    return Arrays.copyOfRange(matrix.columns(), matrix.start(row), matrix.end(row));
  }

  private static <T> Stream<T> few(List<T> all) {
    return IntStream.range(0, FEW).mapToObj(i -> all.get(i * all.size() / FEW));
  }
}
