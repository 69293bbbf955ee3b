package dev.folktag.tribuo;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.oracle.labs.mlrg.olcut.config.ConfigurationData;
import com.oracle.labs.mlrg.olcut.config.ConfigurationManager;
import com.oracle.labs.mlrg.olcut.provenance.ProvenanceUtil;
import com.oracle.labs.mlrg.olcut.provenance.primitives.StringProvenance;
import com.oracle.labs.mlrg.olcut.util.Pair;
import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.Document;
import dev.folktag.core.FolktagException;
import dev.folktag.core.SparseVector;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Evaluation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.logging.Level;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.Prediction;
import org.tribuo.classification.Label;
import org.tribuo.evaluation.CrossValidation;
import org.tribuo.impl.ArrayExample;
import org.tribuo.multilabel.MultiLabel;
import org.tribuo.multilabel.MultiLabelFactory;
import org.tribuo.multilabel.evaluation.MultiLabelEvaluation;
import org.tribuo.multilabel.evaluation.MultiLabelEvaluator;
import org.tribuo.provenance.SimpleDataSourceProvenance;

class TribuoTrainerTest {
  private static final List<String> LABELS = List.of("a", "A", "new york", "東京");
  private static final List<Document> TRAINING = documents(400, 30, 1);

  /** Has features that training lacks. */
  private static final List<Document> TEST = documents(200, 40, 2);

  private static final TribuoModel MODEL = new TribuoTrainer().train(dataset(TRAINING));

  static {
    TribuoLearnerTest.TRIBUO.setLevel(Level.WARNING);
  }

  @Test
  void evaluate_tribuosEvaluator_agreesWithFolktagAlone() {
    TagModel alone =
        Folktag.trainer()
            .exactTags(true)
            .untaggedAsNegatives(true)
            .build()
            .train(Corpus.of(TRAINING));
    Evaluation expected = Evaluation.of(alone, Corpus.of(TEST));

    MultiLabelEvaluation actual = new MultiLabelEvaluator().evaluate(MODEL, dataset(TEST));

    assertThat(actual.microAveragedF1())
        .isStrictlyBetween(0.6, 1.0)
        .isCloseTo(expected.known().total().f1(), within(1e-12));
    for (String label : LABELS) {
      Confusion confusion = expected.known().byTag().get(label);
      assertThat(actual.precision(new MultiLabel(label)))
          .isCloseTo(confusion.precision(), within(1e-12));
      assertThat(actual.recall(new MultiLabel(label))).isCloseTo(confusion.recall(), within(1e-12));
    }
    for (Document document : TEST) {
      assertThat(MODEL.predict(example(document)).getOutputScores().values())
          .map(MultiLabel::getScore)
          .isEqualTo(alone.rank(document, 4).stream().map(tag -> tag.probability()).toList());
    }
  }

  @Test
  void crossValidation_fourFolds_learnsEachFromItsOwnExamplesAndCountsThem() {
    TribuoTrainer trainer = new TribuoTrainer(options -> options.seed(7));

    List<Pair<MultiLabelEvaluation, Model<MultiLabel>>> folds =
        new CrossValidation<>(trainer, dataset(TRAINING), new MultiLabelEvaluator(), 4).evaluate();

    assertThat(trainer.getInvocationCount()).isEqualTo(4);
    for (int fold = 0; fold < 4; fold++) {
      TribuoModel model = (TribuoModel) folds.get(fold).getB();
      assertThat(folds.get(fold).getA().microAveragedF1()).isGreaterThan(0.6);
      assertThat(model.tagModel().info().documents()).isEqualTo(300);
      assertThat(
              model
                  .getProvenance()
                  .getTrainerProvenance()
                  .getInstanceValues()
                  .get("train-invocation-count")
                  .getValue())
          .isEqualTo(fold);
      assertThat(model.getProvenance().getInstanceProvenance().getMap().get("folktag-seed"))
          .isEqualTo(new StringProvenance("folktag-seed", "7"));
    }
  }

  @Test
  void train_anyInvocationCount_givesTheSameModel() {
    TribuoTrainer trainer = new TribuoTrainer();

    assertThat(trainer.train(dataset(TRAINING), Map.of(), 5).tagModel().id())
        .isEqualTo(MODEL.tagModel().id());
    assertThat(trainer.getInvocationCount()).isEqualTo(6);
  }

  @Test
  void provenance_asConfiguration_rebuildsOnlyATrainerWithoutOptions() {
    assertThat(rebuild(new TribuoTrainer())).isInstanceOf(TribuoTrainer.class);
    assertThatThrownBy(() -> rebuild(new TribuoTrainer(options -> options.seed(7))))
        .hasStackTraceContaining("options were set in code");
  }

  @Test
  void serialize_protobufJavaOrCopy_predictsAlike() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(MODEL);
    }
    Object java = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

    for (Object copy : List.of(java, Model.deserialize(MODEL.serialize()), MODEL.copy())) {
      TribuoModel model = (TribuoModel) copy;
      assertThat(model.getProvenance()).isEqualTo(MODEL.getProvenance());
      assertThat(dataset(TEST))
          .allMatch(e -> model.predict(e).distributionEquals(MODEL.predict(e)));
    }
  }

  @Test
  void explain_topFeaturesAndExcuse_nameTribuosFeatures() {
    Example<MultiLabel> example = example(document(0, List.of(), 2, 6));

    assertThat(MODEL.getTopFeatures(2).get("new york")).map(Pair::getA).containsOnly("f02", "f06");
    assertThat(MODEL.getExcuse(example).orElseThrow().getScores().get("new york"))
        .map(Pair::getA)
        .containsOnly("f02", "f06");
  }

  @Test
  void predict_noKnownFeature_givesNoLabels() {
    Prediction<MultiLabel> prediction = MODEL.predict(example(document(0, List.of(), 99)));

    assertThat(prediction.getOutput().getNameSet()).isEmpty();
    assertThat(prediction.getNumActiveFeatures()).isZero();
  }

  @Test
  void train_examplesWeights_decideBetweenTwins() {
    MutableDataset<MultiLabel> twins = dataset(List.of());
    for (int i = 0; i < 60; i++) {
      Example<MultiLabel> example =
          labelled(new MultiLabel(List.of(" padded ", "light", "never").get(i % 3)));
      example.setWeight(new float[] {9, 1, 0}[i % 3]);
      twins.add(example);
    }
    TribuoModel model = new TribuoTrainer().train(twins);

    assertThat(model.predict(twins.getExample(1)).getOutput().getNameSet())
        .containsExactly(" padded ");
    assertThat(model.tagModel().tags()).doesNotContain("never");
  }

  @Test
  void train_unknownOutputOrClashingLabels_isRefused() {
    MutableDataset<MultiLabel> unknown = dataset(TRAINING);
    unknown.add(labelled(MultiLabelFactory.UNKNOWN_MULTILABEL));
    MutableDataset<MultiLabel> clashing = dataset(TRAINING);
    clashing.add(labelled(new MultiLabel("a ")));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new TribuoTrainer().train(unknown))
        .withMessageContaining("unknown");
    assertThatThrownBy(() -> new TribuoTrainer().train(clashing))
        .isInstanceOf(FolktagException.class)
        .hasMessageContaining("padding");
  }

  private static Object rebuild(TribuoTrainer trainer) {
    List<ConfigurationData> saved = ProvenanceUtil.extractConfiguration(trainer.getProvenance());
    try (ConfigurationManager manager = new ConfigurationManager()) {
      manager.addConfiguration(saved);
      return manager.lookup(saved.get(0).getName());
    }
  }

  /** Label n mostly comes with features n and n + 4, among others that mean nothing. */
  private static List<Document> documents(int count, int features, long seed) {
    Random random = new Random(seed);
    List<Document> documents = new ArrayList<>();
    while (documents.size() < count) {
      int[] labels = IntStream.range(0, 4).filter(label -> random.nextInt(3) == 0).toArray();
      int[] indices =
          IntStream.concat(
                  Arrays.stream(labels)
                      .flatMap(n -> IntStream.of(n, n + 4))
                      .filter(n -> random.nextInt(3) > 0),
                  random.ints(3, 8, features))
              .distinct()
              .toArray();
      documents.add(
          document(
              documents.size(),
              Arrays.stream(labels).mapToObj(LABELS::get).sorted().toList(),
              indices));
    }
    return documents;
  }

  private static Document document(int row, List<String> tags, int... indices) {
    float[] ones = new float[indices.length];
    Arrays.fill(ones, 1);
    return Document.builder(Integer.toString(row))
        .tags(tags)
        .vector(SparseVector.of(indices, ones))
        .build();
  }

  private static MutableDataset<MultiLabel> dataset(List<Document> documents) {
    MultiLabelFactory factory = new MultiLabelFactory();
    MutableDataset<MultiLabel> dataset =
        new MutableDataset<>(new SimpleDataSourceProvenance("test", factory), factory);
    documents.forEach(document -> dataset.add(example(document)));
    return dataset;
  }

  private static Example<MultiLabel> example(Document document) {
    SparseVector vector = document.vector().orElseThrow();
    ArrayExample<MultiLabel> example =
        new ArrayExample<>(
            new MultiLabel(document.tags().stream().map(Label::new).collect(toSet())));
    for (int i = 0; i < vector.size(); i++) {
      example.add(String.format(Locale.ROOT, "f%02d", vector.index(i)), vector.value(i));
    }
    return example;
  }

  private static Example<MultiLabel> labelled(MultiLabel labels) {
    return new ArrayExample<>(labels, new String[] {"f01"}, new double[] {1});
  }
}
