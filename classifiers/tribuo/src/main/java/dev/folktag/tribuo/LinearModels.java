package dev.folktag.tribuo;

import dev.folktag.classifiers.learn.Solution.Classifier;
import dev.folktag.classifiers.learn.Weights;
import java.util.function.IntToDoubleFunction;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.Model;
import org.tribuo.classification.Label;
import org.tribuo.common.liblinear.LibLinearModel;
import org.tribuo.common.sgd.AbstractLinearSGDModel;
import org.tribuo.math.la.DenseMatrix;

/** Reads the weights out of a Tribuo model that was trained on a {@link YesOrNo} dataset. */
final class LinearModels {
  private LinearModels() {}

  /** Returns a classifier whose score is positive where the model says yes. */
  static Classifier classifier(Model<Label> model) {
    IntToDoubleFunction weights = towardsYes(model);
    // Tribuo numbers features in the order of their names, and puts the bias last.
    ImmutableFeatureMap features = model.getFeatureIDMap();
    Weights.Builder own = new Weights.Builder();
    for (int id = 0; id < features.size(); id++) {
      int column = Integer.parseInt(features.get(id).getName());
      double weight = weights.applyAsDouble(id);
      if (column != YesOrNo.NO_COLUMN && weight != 0) {
        own.add(column, weight);
      }
    }
    return new Classifier(own.build(), (float) weights.applyAsDouble(features.size()));
  }

  private static IntToDoubleFunction towardsYes(Model<Label> model) {
    int yes = model.getOutputIDInfo().getID(YesOrNo.YES);
    if (model instanceof AbstractLinearSGDModel<Label> descended) {
      DenseMatrix weights = descended.getWeightsCopy();
      return id -> weights.get(yes, id) - weights.get(1 - yes, id);
    }
    if (model instanceof LibLinearModel<Label> wrapper) {
      de.bwaldvogel.liblinear.Model inner = wrapper.getInnerModels().get(0);
      double[] weights = inner.getFeatureWeights();
      // The weights point at whichever label came first. Only Crammer and Singer's has two sets.
      int sign = inner.getLabels()[0] == yes ? 1 : -1;
      return inner.getSolverType() == de.bwaldvogel.liblinear.SolverType.MCSVM_CS
          ? id -> sign * (weights[2 * id] - weights[2 * id + 1])
          : id -> sign * weights[id];
    }
    throw new IllegalArgumentException(
        "TribuoLearner needs a linear model, from LibLinearClassificationTrainer, LinearSGDTrainer"
            + " or LogisticRegressionTrainer, but the trainer made a "
            + model.getClass().getSimpleName());
  }
}
