package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.Coverage;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.math.Lanes;
import dev.folktag.classifiers.model.Calibrator;
import dev.folktag.classifiers.model.Familiarity;
import dev.folktag.classifiers.model.Forecast;
import dev.folktag.classifiers.model.Layer;
import dev.folktag.classifiers.model.Network;
import dev.folktag.classifiers.model.Outcomes;
import dev.folktag.classifiers.score.CalibratedRanker;
import dev.folktag.classifiers.score.Signals;
import dev.folktag.core.support.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Fits a calibrator to held-out documents, of which there may be none, and measures how it does.
 *
 * @param documents how many the layer learned from
 */
record CalibratorTrainer(Layer layer, List<Trial> trials, int documents, Workers workers) {

  /** A new network must do this much better to replace an earlier one, and so reshuffle tags. */
  private static final double WORTH_A_CHANGE = 0.99;

  /** A tag on this share of the documents is right without skill. */
  private static final double COMMON_SHARE = 2.0 / 3;

  /** What was learned. {@code expected} is of the newest documents, if there are dates. */
  record Fit(Calibrator calibrator, Forecast forecast, TrialTally expected) {}

  Fit fit(int steps, @Nullable Layer earlier, long seed) {
    Network network = NetworkTrainer.fit(trials, Signals.width(layer), steps, seed);
    if (earlier != null && earlier.signals().equals(layer.signals())) {
      Network before = earlier.calibrators().get(0).network();
      network = loss(network) > WORTH_A_CHANGE * loss(before) ? before : network;
    }
    // An open layer knows too few words to say what is unfamiliar.
    List<Coverage> coverages =
        trials.stream()
            .map(trial -> trial.seen().coverage())
            .filter(coverage -> coverage.total() > 0 && !layer.isOpen())
            .toList();
    Familiarity familiarity = Familiarity.of(coverages, layer.constants());
    Fit plain = measure(new Calibrator(network, Calibrator.SURE, familiarity));
    double sureFrom = plain.forecast.overall().sureFrom();
    return sureFrom == Calibrator.SURE
        ? plain
        : measure(new Calibrator(network, sureFrom, familiarity));
  }

  private double loss(Network network) {
    List<double[]> chances =
        probabilities(new Calibrator(network, Calibrator.SURE, Familiarity.NONE));
    double loss = 0;
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      for (int place = 0; place < trial.right().length; place++) {
        double chance = chances.get(i)[place];
        loss -=
            trial.weight() * StrictMath.log(1e-9 + (trial.right()[place] ? chance : 1 - chance));
      }
    }
    return loss;
  }

  private Fit measure(Calibrator calibrator) {
    int[] uses = layer.statistics().counts().uses();
    long common = IntStream.of(uses).filter(count -> count >= COMMON_SHARE * documents).count();
    IntPredicate informative = tag -> uses[tag] < COMMON_SHARE * documents || common == uses.length;
    List<double[]> chances = probabilities(calibrator);
    TrialTally overall = tally(chances, informative, Trial.ANY_TIME);
    TrialTally expected = overall;
    List<Outcomes> others = new ArrayList<>();
    if (common > 0 && common < uses.length) {
      others.add(tally(chances, tag -> true, Trial.ANY_TIME).outcomes());
    }
    long[] dates = DocumentFacts.dates(trials.stream().mapToLong(Trial::date));
    if (dates.length > 0) {
      expected = tally(chances, informative, dates[0]);
      others.add(tally(chances, informative, dates[dates.length / 2]).outcomes());
      others.add(expected.outcomes());
    }
    return new Fit(calibrator, new Forecast(overall.outcomes(), others), expected);
  }

  private TrialTally tally(List<double[]> chances, IntPredicate tags, long since) {
    TrialTally tally = new TrialTally(tags);
    IntStream.range(0, trials.size())
        .filter(i -> trials.get(i).date() >= since)
        .forEach(i -> tally.add(trials.get(i), chances.get(i)));
    return tally;
  }

  private List<double[]> probabilities(Calibrator calibrator) {
    return workers.map(trials.size(), i -> probabilities(calibrator, trials.get(i).seen()));
  }

  private double[] probabilities(Calibrator calibrator, CalibratedRanker.Observation seen) {
    double factor = calibrator.familiarity().factor(seen.coverage(), layer.constants());
    int width = calibrator.network().scales().length;
    float[] inputs = new float[width + 1];
    float[] units = new float[Lanes.COUNT];
    double[] chances = new double[seen.tags().length];
    for (int place = 0; place < chances.length; place++) {
      float logOdds = calibrator.network().logOdds(seen.rows(), place * width, inputs, units);
      chances[place] = factor * calibrator.probability(logOdds, layer.constants());
    }
    return chances;
  }
}
