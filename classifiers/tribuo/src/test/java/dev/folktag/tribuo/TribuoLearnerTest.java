package dev.folktag.tribuo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.learn.Solution;
import dev.folktag.contracts.Generators;
import dev.folktag.core.Corpus;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.eval.Evaluation;
import dev.folktag.hierarchy.HierarchyMethod;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tribuo.Model;
import org.tribuo.Trainer;
import org.tribuo.classification.Label;
import org.tribuo.classification.baseline.DummyClassifierTrainer;
import org.tribuo.classification.liblinear.LibLinearClassificationTrainer;
import org.tribuo.classification.liblinear.LinearClassificationType;
import org.tribuo.classification.liblinear.LinearClassificationType.LinearType;
import org.tribuo.classification.sgd.linear.LinearSGDTrainer;
import org.tribuo.classification.sgd.linear.LogisticRegressionTrainer;
import org.tribuo.classification.sgd.objectives.Hinge;
import org.tribuo.math.optimisers.AdaGrad;

class TribuoLearnerTest {
  static final Logger TRIBUO = Logger.getLogger("org.tribuo");

  private static final int ROWS = 120;

  /** More than ten, so that the names' order is not the columns'. The last is in no row. */
  private static final int COLUMNS = 14;

  static {
    TRIBUO.setLevel(Level.WARNING);
  }

  static Stream<Named<LongFunction<Trainer<Label>>>> trainers() {
    return Stream.concat(
        Arrays.stream(LinearType.values())
            .map(type -> named(type.name(), seed -> libLinear(type, seed))),
        Stream.of(
            named("SGD", TribuoLearnerTest::hingeSgd),
            named("logistic", seed -> new LogisticRegressionTrainer())));
  }

  @ParameterizedTest
  @MethodSource("trainers")
  void solve_anyLinearTrainer_scoresAsTribuosModelPredicts(LongFunction<Trainer<Label>> trainers) {
    SparseMatrix rows = rows();
    // A label and its opposite, so that each of yes and no comes first once.
    for (boolean side : new boolean[] {true, false}) {
      int[] positives =
          IntStream.range(0, ROWS)
              .filter(row -> (rows.contains(row, 2) || rows.contains(row, 11)) == side)
              .toArray();
      Problem problem = problem(rows, positives);
      Model<Label> model = trainers.apply(7).train(YesOrNo.dataset(problem, positives));
      Solution solution = TribuoLearner.of(seed -> trainers.apply(7)).solve(problem);

      int right = 0;
      for (int row = 0; row < ROWS; row++) {
        double score = score(solution, rows, row);
        Map<String, Label> scores =
            model.predict(YesOrNo.example(rows, row, YesOrNo.NO)).getOutputScores();
        double yes = scores.get("yes").getScore();
        double no = scores.get("no").getScore();
        if (model.generatesProbabilities()) {
          assertThat(1 / (1 + Math.exp(-score))).isCloseTo(yes, within(1e-4));
        } else {
          boolean twoSets = !trainers.apply(7).toString().matches(".*solver=L.*");
          assertThat(score).isCloseTo(twoSets ? yes - no : yes, within(1e-4));
        }
        right += (score > 0) == (Arrays.binarySearch(positives, row) >= 0) ? 1 : 0;
      }
      assertThat(right).isGreaterThan(ROWS * 8 / 10);
    }
  }

  @Test
  void solve_oneClassOrNoRows_givesAConstant() {
    Learner learner = TribuoLearner.of(TribuoLearnerTest::hingeSgd);
    Problem all = problem(rows(), IntStream.range(0, ROWS).toArray());

    assertThat(score(learner.solve(all), rows(), 1)).isEqualTo(1);
    assertThat(score(learner.solve(problem(rows(), new int[0])), rows(), 1)).isEqualTo(-1);
    assertThat(score(learner.solve(all.select(new int[0])), rows(), 1)).isEqualTo(-1);
  }

  @Test
  void solve_heavierRow_outvotesItsTwin() {
    SparseMatrix twins = SparseMatrix.indicator(COLUMNS, new int[] {0}, new int[] {0});
    Learner learner = TribuoLearner.of(seed -> libLinear(LinearType.L2R_LR, seed));
    for (int heavy = 0; heavy < 2; heavy++) {
      Problem problem = problem(twins, new int[] {0});
      problem.weights()[heavy] = 5;

      assertThat(Math.signum(score(learner.solve(problem), twins, 0))).isEqualTo(1 - 2 * heavy);
    }
  }

  @Test
  void train_anyThreadCount_givesOneModelThatFindsTheTopics() {
    Corpus corpus = Generators.sampleCorpus();
    List<TagModel> models =
        Stream.of(1, 3)
            .map(
                threads ->
                    Folktag.trainer()
                        .learner(TribuoLearner.of(TribuoLearnerTest::hingeSgd))
                        .hierarchy(HierarchyMethod.balanced(4, 4))
                        .threads(threads)
                        .build()
                        .train(corpus.filter(document -> !document.id().endsWith("0"))))
            .toList();
    Corpus unseen = corpus.filter(document -> document.id().endsWith("0"));

    assertThat(models.get(0).id()).isEqualTo(models.get(1).id());
    assertThat(models.get(0).info()).isEqualTo(models.get(1).info());
    assertThat(models.get(0).info().settings().get("learner"))
        .contains("LinearSGDTrainer", "Hinge");
    assertThat(Evaluation.of(models.get(0), unseen).known().total().f1()).isGreaterThan(0.9);
  }

  @Test
  void train_modelThatIsNotLinearOrASharedTrainer_isRefused() {
    Trainer<Label> shared = hingeSgd(1);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> train(DummyClassifierTrainer::createStratifiedTrainer))
        .withMessageContainingAll("needs a linear model", "DummyClassifierModel");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> train(seed -> shared))
        .withMessageContaining("needs a new trainer");
  }

  static TagModel trainLogistic() {
    return train(seed -> libLinear(LinearType.L2R_LR, seed));
  }

  private static TagModel train(LongFunction<Trainer<Label>> trainers) {
    return Folktag.trainer()
        .learner(TribuoLearner.of(trainers))
        .hierarchy(HierarchyMethod.balanced(4, 4))
        .build()
        .train(Generators.sampleCorpus());
  }

  private static Trainer<Label> libLinear(LinearType type, long seed) {
    return new LibLinearClassificationTrainer(
        new LinearClassificationType(type), 1, 1000, 0.1, seed);
  }

  private static Trainer<Label> hingeSgd(long seed) {
    return new LinearSGDTrainer(new Hinge(), new AdaGrad(0.5), 5, seed);
  }

  /** Row 0 is empty. */
  private static SparseMatrix rows() {
    Random random = new Random(1);
    SparseMatrix.Builder rows = new SparseMatrix.Builder();
    for (int row = 0; row < ROWS; row++) {
      for (int column = COLUMNS - 2; row > 0 && column >= 0; column--) {
        if (random.nextInt(4) == 0) {
          rows.add(column, 0.5f + random.nextFloat());
        }
      }
      rows.endRow();
    }
    return rows.build(COLUMNS);
  }

  private static Problem problem(SparseMatrix rows, int[] positives) {
    int count = rows.rowCount();
    float[] weights = new float[count];
    Arrays.fill(weights, 1);
    int[] keys = IntStream.range(0, count).toArray();
    return new Problem(
        rows, List.of(positives), weights, keys, new long[count], COLUMNS, List.of(), 1);
  }

  private static double score(Solution solution, SparseMatrix rows, int row) {
    double[] weights = solution.denseWeights(0, COLUMNS);
    double score = solution.classifiers().get(0).bias();
    for (int i = rows.start(row); i < rows.end(row); i++) {
      score += weights[rows.columns()[i]] * rows.values()[i];
    }
    return score;
  }
}
