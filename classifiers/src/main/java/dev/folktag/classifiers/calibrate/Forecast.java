package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.file.SectionReader;
import dev.folktag.classifiers.file.SectionWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * How a model's tags are likely to turn out. An average over everything held out would flatter it
 * in two ways: a tag that most documents have is right without skill, and tomorrow's documents are
 * harder than a random sample of the past. So a precision must hold in each of several views.
 *
 * @param overall all held-out documents, without the tags that most documents have
 * @param expected the same for the newest documents, as a draft that knew only older ones saw them;
 *     {@code overall} if there are no dates
 * @param others further views in which a precision must hold
 */
public record Forecast(Outcomes overall, Outcomes expected, List<Outcomes> others) {
  /** The share of the mistakes allowed that is kept in reserve, for changes that no view shows. */
  private static final double DRIFT = 0.2;

  static Forecast of(List<Trial> trials, List<double[]> probabilities, IntPredicate informative) {
    Outcomes overall = Outcomes.of(trials, probabilities, trial -> true, informative);
    List<Outcomes> others = new ArrayList<>();
    if (trials.stream().anyMatch(trial -> !IntStream.of(trial.tags()).allMatch(informative))) {
      others.add(Outcomes.of(trials, probabilities, trial -> true, tag -> true));
    }
    long[] dates = trials.stream().filter(Trial::isLater).mapToLong(Trial::date).sorted().toArray();
    if (dates.length == 0) {
      return new Forecast(overall, overall, others);
    }
    long middle = dates[dates.length / 2];
    others.add(Outcomes.of(trials, probabilities, trial -> trial.date() >= middle, informative));
    Outcomes later = Outcomes.of(trials, probabilities, Trial::isLater, informative);
    others.add(later);
    return new Forecast(overall, later, others);
  }

  /** Returns the lowest threshold at which a precision holds in every view. */
  public double precisionThreshold(double target) {
    double threshold = overall.precisionThreshold(target);
    double reserve = DRIFT * (1 - target);
    // A small view may never show enough. Tags from just under the target average well over it.
    double enough = Math.max(0, target - reserve / 2);
    for (Outcomes view : others) {
      double shown = Math.min(enough, view.precisionThreshold(target + reserve));
      threshold = view.firstHolding(target, Math.max(threshold, shown));
    }
    return threshold;
  }

  public void write(SectionWriter out) throws IOException {
    out.section("HELD");
    overall.write(out);
    expected.write(out);
    out.writeCount(others.size());
    for (Outcomes view : others) {
      view.write(out);
    }
  }

  public static Forecast read(SectionReader in) throws IOException {
    in.section("HELD");
    Outcomes overall = Outcomes.read(in);
    if (in.version() == 1) {
      return new Forecast(overall, overall, List.of());
    }
    Outcomes expected = Outcomes.read(in);
    List<Outcomes> others = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      others.add(Outcomes.read(in));
    }
    return new Forecast(overall, expected, others);
  }
}
