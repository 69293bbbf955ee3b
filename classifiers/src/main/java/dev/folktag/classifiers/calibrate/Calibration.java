package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.rank.Calibrator;
import dev.folktag.classifiers.rank.Familiarity;
import dev.folktag.classifiers.rank.Network;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What held-out documents teach: probabilities, and how tags of each probability turn out. */
public record Calibration(Calibrator calibrator, Forecast forecast) {
  private static final int TRIALS_PER_TASK = 512;

  /** A new network must do this much better to replace an earlier one, and so reshuffle tags. */
  private static final double WORTH_A_CHANGE = 0.99;

  /** Learns from trials, of which there may be none, in about so many steps. */
  public static Calibration fit(
      List<Trial> trials,
      IntPredicate informative,
      int steps,
      @Nullable Network earlier,
      long seed,
      Workers workers) {
    Network network = NetworkTrainer.fit(trials, steps, seed);
    if (earlier != null && loss(network, trials) > WORTH_A_CHANGE * loss(earlier, trials)) {
      network = earlier;
    }
    Familiarity familiarity =
        Familiarity.of(
            trials.stream().map(Trial::coverage).filter(coverage -> coverage.total() > 0).toList());
    Calibration plain =
        measure(
            new Calibrator(network, Calibrator.SURE, familiarity), trials, informative, workers);
    double sureFrom = plain.forecast.overall().sureFrom();
    return sureFrom == Calibrator.SURE
        ? plain
        : measure(new Calibrator(network, sureFrom, familiarity), trials, informative, workers);
  }

  private static double loss(Network network, List<Trial> trials) {
    Calibrator plain = new Calibrator(network, Calibrator.SURE, Familiarity.of(List.of()));
    double loss = 0;
    for (Trial trial : trials) {
      double[] chances =
          plain.probabilities(trial.evidence(), trial.right().length, trial.coverage());
      for (int i = 0; i < chances.length; i++) {
        loss -=
            trial.weight()
                * StrictMath.log(1e-9 + (trial.right()[i] ? chances[i] : 1 - chances[i]));
      }
    }
    return loss;
  }

  private static Calibration measure(
      Calibrator calibrator, List<Trial> trials, IntPredicate informative, Workers workers) {
    List<double[]> probabilities = new ArrayList<>();
    workers
        .mapRanges(
            trials.size(),
            TRIALS_PER_TASK,
            (from, to) ->
                trials.subList(from, to).stream()
                    .map(
                        t -> calibrator.probabilities(t.evidence(), t.right().length, t.coverage()))
                    .toList())
        .forEach(probabilities::addAll);
    return new Calibration(calibrator, Forecast.of(trials, probabilities, informative));
  }
}
