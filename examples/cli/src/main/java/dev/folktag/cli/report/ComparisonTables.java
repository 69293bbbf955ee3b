package dev.folktag.cli.report;

import static dev.folktag.cli.report.FigureFormats.seconds;
import static java.util.stream.Collectors.joining;

import dev.folktag.cli.measure.Comparison;
import dev.folktag.cli.measure.Comparison.Difference;
import dev.folktag.cli.measure.Outcome;
import dev.folktag.cli.measure.Variant;
import dev.folktag.eval.significance.Pairs;
import dev.folktag.eval.significance.Significance;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tables that set hierarchical models against flat ones. */
public final class ComparisonTables {
  static final String KEY =
      "++ or +: the hierarchy is better, at p < 0.01 or 0.05. -- or -: worse. ~: neither.";

  private ComparisonTables() {}

  /** Returns all of a comparison's tables, for a terminal. */
  public static String text(Comparison comparison) {
    List<ReportedModel> models = ReportedModel.allIn(comparison);
    return Stream.of(
            ModelTables.decisions(models).text(),
            ModelTables.rankings(models).text(),
            ModelTables.parents(models).text(),
            ModelTables.areas(models).text(),
            decisionTests(comparison).text(),
            areaTests(comparison).text(),
            KEY + "\n",
            times(comparison).text())
        .filter(table -> !table.isEmpty())
        .collect(joining("\n"));
  }

  static FigureTable decisionTests(Comparison comparison) {
    return tests("Hierarchical against flat: chosen tags", comparison::decisionDifferences);
  }

  static FigureTable areaTests(Comparison comparison) {
    return tests("Hierarchical against flat: areas", comparison::areaDifferences);
  }

  static FigureTable times(Comparison comparison) {
    FigureTable table =
        new FigureTable("Seconds, over all folds", "training", "speed-up", "tagging", "speed-up");
    for (Variant variant : Variant.values()) {
      Outcome own = comparison.outcome(variant);
      Outcome flat = comparison.outcome(variant.flat());
      table.row(
          variant.label(),
          seconds(own.training()),
          variant.isHierarchical() ? speedUp(flat.training(), own.training()) : "",
          seconds(own.tagging()),
          variant.isHierarchical() ? speedUp(flat.tagging(), own.tagging()) : "");
    }
    return table;
  }

  static String verdict(Significance test) {
    String sign = test.direction() > 0 ? "+" : "-";
    String mark = test.pValue() < 0.01 ? sign + sign : test.pValue() < 0.05 ? sign : "~";
    return FigureFormats.pValue(test.pValue()) + " " + (mark + " ").substring(0, 2);
  }

  private static FigureTable tests(String title, Function<Variant, List<Difference>> differences) {
    FigureTable table = new FigureTable(title, "points", "Wilcoxon p", "t-test p");
    for (Variant variant : Variant.HIERARCHICAL) {
      for (Difference difference : differences.apply(variant)) {
        Pairs pairs = difference.pairs();
        table.row(
            variant.learnerName() + ": " + difference.label(),
            FigureFormats.points(pairs.meanDifference()),
            verdict(pairs.wilcoxon()),
            verdict(pairs.tTest()));
      }
    }
    return table;
  }

  private static String speedUp(Duration flat, Duration hierarchical) {
    return FigureFormats.decimal((double) flat.toNanos() / hierarchical.toNanos()) + "x";
  }
}
