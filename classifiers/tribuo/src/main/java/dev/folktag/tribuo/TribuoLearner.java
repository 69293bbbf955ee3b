package dev.folktag.tribuo;

import static java.util.Objects.requireNonNull;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.classifiers.learn.Problem;
import dev.folktag.classifiers.learn.Solution;
import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.classifiers.learn.Weights;
import dev.folktag.core.internal.Seeds;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.tribuo.Dataset;
import org.tribuo.Trainer;
import org.tribuo.classification.Label;

/**
 * Learns each classifier with a linear Tribuo trainer: {@code LibLinearClassificationTrainer} of
 * any type, {@code LinearSGDTrainer} or {@code LogisticRegressionTrainer}. Only the weights are
 * kept, so the model loads without this module. Training throws an {@link IllegalArgumentException}
 * if the trainer's model is of any other kind.
 */
public final class TribuoLearner implements Learner {
  private final LongFunction<? extends Trainer<Label>> trainers;

  private TribuoLearner(LongFunction<? extends Trainer<Label>> trainers) {
    this.trainers = requireNonNull(trainers, "trainers");
  }

  /**
   * Returns a learner that makes a trainer for each classifier.
   *
   * @param trainers makes a new trainer from a seed, on any thread. A trainer cannot be shared,
   *     since what it learns depends on how often it has been used.
   */
  public static Learner of(LongFunction<? extends Trainer<Label>> trainers) {
    return new TribuoLearner(trainers);
  }

  @Override
  public Solution solve(Problem problem) {
    List<Classifier> classifiers = new ArrayList<>();
    for (int[] positives : problem.positives()) {
      Workers.checkInterrupted();
      long seed = Seeds.derive(problem.seed(), classifiers.size());
      classifiers.add(learn(YesOrNo.dataset(problem, positives), seed));
    }
    return new Solution(classifiers);
  }

  /** Returns the trainer's own description, less any address in memory. */
  @Override
  public String description() {
    return "Tribuo's " + trainers.apply(0).toString().replaceAll("@\\p{XDigit}+", "");
  }

  private Classifier learn(Dataset<Label> examples, long seed) {
    if (examples.getOutputs().size() < 2) {
      // Given one class, Tribuo learns nonsense without complaint.
      return new Classifier(Weights.NONE, examples.getOutputs().contains(YesOrNo.YES) ? 1 : -1);
    }
    Trainer<Label> trainer = trainers.apply(seed);
    if (trainer.getInvocationCount() > 0) {
      throw new IllegalArgumentException(
          "TribuoLearner needs a new trainer from each call, but was given a used one");
    }
    return LinearModels.classifier(trainer.train(examples));
  }
}
