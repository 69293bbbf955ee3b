package dev.folktag.cli.measure;

import static java.util.Objects.requireNonNull;

import dev.folktag.core.folksonomy.CorpusStatistics;
import dev.folktag.eval.significance.Pairs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Every variant's outcome over the folds of a corpus. */
public record Comparison(CorpusStatistics corpus, int folds, Map<Variant, Outcome> outcomes) {
  /**
   * One figure of a hierarchical model, paired with the flat model's.
   *
   * @param id the figure's name for programs
   * @param label its name for people
   */
  public record Difference(String id, String label, Pairs pairs) {}

  public Outcome outcome(Variant variant) {
    return requireNonNull(outcomes.get(variant));
  }

  public Measurement measurement(Variant variant) {
    return outcome(variant).measurement();
  }

  /** Returns the number of documents that were tested, each in one fold. */
  public int documents() {
    return corpus.documents() - corpus.untagged();
  }

  /** Pairs micro figures by batch of documents, and macro figures by tag. */
  public List<Difference> decisionDifferences(Variant hierarchical) {
    List<Difference> differences = new ArrayList<>();
    for (Measure measure : Measure.values()) {
      differences.add(difference("micro", measure, microPairs(hierarchical, measure)));
    }
    for (Measure measure : Measure.values()) {
      Pairs pairs =
          Pairs.of(
              measurement(hierarchical).tags(),
              measurement(hierarchical.flat()).tags(),
              measure::of);
      differences.add(difference("macro", measure, pairs));
    }
    return differences;
  }

  /** Pairs a micro figure by batch of documents. */
  public Pairs microPairs(Variant hierarchical, Measure measure) {
    return Pairs.of(byBatch(hierarchical, measure), byBatch(hierarchical.flat(), measure));
  }

  /** Pairs areas by tag. */
  public List<Difference> areaDifferences(Variant hierarchical) {
    return List.of(
        new Difference("auRoc", "AU-ROC", areaPairs(hierarchical, Areas::roc)),
        new Difference("auRocch", "AU-ROCCH", areaPairs(hierarchical, Areas::hull)));
  }

  private static Difference difference(String average, Measure measure, Pairs pairs) {
    return new Difference(average + measure.label(), measure.label() + ", " + average, pairs);
  }

  private double[] byBatch(Variant variant, Measure measure) {
    return outcome(variant).batches().stream().mapToDouble(measure::of).toArray();
  }

  private Pairs areaPairs(Variant hierarchical, ToDoubleFunction<Areas> area) {
    return Pairs.of(
        measurement(hierarchical).nodes().areasByKey(),
        measurement(hierarchical.flat()).nodes().areasByKey(),
        area);
  }
}
