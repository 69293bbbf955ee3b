package dev.folktag.cli.report;

import dev.folktag.cli.measure.Comparison;
import dev.folktag.cli.measure.Measurement;
import dev.folktag.cli.measure.Variant;
import java.util.List;
import java.util.stream.Stream;

/** A model as a report shows it, with one name and one colour throughout. */
record ReportedModel(String name, int colour, Measurement figures) {
  static List<ReportedModel> allIn(Comparison comparison) {
    return Stream.of(Variant.values())
        .map(
            variant ->
                new ReportedModel(
                    variant.label(), colour(variant), comparison.measurement(variant)))
        .toList();
  }

  /** Returns the one model of a report. */
  static ReportedModel alone(Measurement figures) {
    return new ReportedModel("The model", Plots.BLUE, figures);
  }

  /** Each learner has a hue, which is darker for its hierarchical variant. */
  private static int colour(Variant variant) {
    return (variant.isBayes() ? 0 : 2) + (variant.isHierarchical() ? 1 : 0);
  }
}
