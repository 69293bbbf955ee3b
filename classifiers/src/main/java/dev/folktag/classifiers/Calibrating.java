package dev.folktag.classifiers;

import dev.folktag.classifiers.calibrate.Calibration;
import dev.folktag.classifiers.calibrate.Examiner;
import dev.folktag.classifiers.calibrate.Folds;
import dev.folktag.classifiers.calibrate.Trial;
import dev.folktag.classifiers.rank.FirstStage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The last step of training: drafts are examined on their folds, and the calibrator is fitted.
 *
 * @param prepared has a row for every document in a fold
 * @param weights how much each of its rows counts
 * @param earlier a model whose calibrator is kept if it still fits
 */
record Calibrating(
    Options options, Effort effort, Prepared prepared, float[] weights, @Nullable Layers earlier) {
  /** Takes a draft for each fold's number, and for the number after those the final stage. */
  ModelParts finish(Folds plan, List<int[]> folds, IntFunction<FirstStage> stages) {
    options.progress().progress("calibrating", 0, -1);
    List<Trial> trials = new ArrayList<>();
    for (int fold = 0; fold < folds.size(); fold++) {
      int[] heldOut = folds.get(fold);
      Examiner examiner =
          new Examiner(
              prepared.corpus(),
              prepared.floor(),
              prepared.features(),
              stages.apply(fold),
              heldOut,
              weights,
              fold == 0 ? plan.laterThan() : Folds.NEVER);
      trials.addAll(examiner.trials(options.workers()));
    }
    FirstStage stage = stages.apply(folds.size());
    Calibration calibration =
        Calibration.fit(
            trials,
            stage.statistics().informative(prepared.corpus().documents()),
            effort.calibrationSteps(),
            earlier == null ? null : earlier.base().calibration().calibrator().network(),
            options.seed(),
            options.workers());
    return new ModelParts(prepared.features(), stage, options.scoring(), calibration);
  }
}
