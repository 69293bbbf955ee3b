package dev.folktag.cli.report;

import static dev.folktag.cli.report.FigureFormats.percent;

import dev.folktag.cli.measure.Comparison;
import dev.folktag.cli.measure.Measure;
import dev.folktag.cli.measure.Variant;
import dev.folktag.eval.significance.Pairs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A comparison in a few sentences. */
public final class Findings {
  private final Comparison comparison;

  private Findings(Comparison comparison) {
    this.comparison = comparison;
  }

  public static List<String> of(Comparison comparison) {
    Findings findings = new Findings(comparison);
    List<String> sentences = new ArrayList<>(List.of(findings.best()));
    if (comparison.measurement(Variant.HIERARCHICAL_SVM).nodes().hasParents()) {
      Variant.HIERARCHICAL.forEach(variant -> sentences.add(findings.effectOfHierarchy(variant)));
    } else {
      sentences.add("There are too few tags to group, so the hierarchical models are flat too.");
    }
    sentences.addAll(
        sampling(
            comparison.measurement(Variant.FLAT_SVM).nodes().documents(), comparison.documents()));
    return sentences;
  }

  /** Says so if the figures from raw scores are of a sample. */
  public static List<String> sampling(long scored, long tested) {
    return scored == tested
        ? List.of()
        : List.of(
            "To bound memory, areas and groups are measured on "
                + FigureFormats.count(scored)
                + " of the documents.");
  }

  private String best() {
    double best = Stream.of(Variant.values()).mapToDouble(this::f1).max().orElseThrow();
    List<String> names =
        Stream.of(Variant.values())
            .filter(variant -> f1(variant) == best)
            .map(Variant::label)
            .toList();
    return "The best micro-F1 is " + percent(best) + ": " + String.join("; ", names) + ".";
  }

  private String effectOfHierarchy(Variant variant) {
    Pairs pairs = comparison.microPairs(variant, Measure.F1);
    long agreeing =
        Stream.of(pairs.wilcoxon(), pairs.tTest()).filter(test -> test.pValue() < 0.05).count();
    String significance =
        List.of("not significant", "significant by one test of two", "significant")
            .get((int) agreeing);
    return "%s: a hierarchy takes micro-F1 from %s to %s (%s)."
        .formatted(
            variant.learnerName(), percent(f1(variant.flat())), percent(f1(variant)), significance);
  }

  private double f1(Variant variant) {
    return comparison.measurement(variant).tags().micro().f1();
  }
}
