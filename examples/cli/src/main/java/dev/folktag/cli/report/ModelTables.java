package dev.folktag.cli.report;

import static dev.folktag.cli.report.FigureFormats.area;
import static dev.folktag.cli.report.FigureFormats.count;
import static dev.folktag.cli.report.FigureFormats.percent;

import dev.folktag.cli.measure.Areas;
import dev.folktag.cli.measure.Measure;
import dev.folktag.cli.measure.Measurement;
import dev.folktag.cli.measure.NodeFigures;
import dev.folktag.eval.Decisions;
import dev.folktag.eval.Ranking;
import java.util.List;
import java.util.stream.Stream;

/** Tables with a row for each model. */
final class ModelTables {
  private ModelTables() {}

  static FigureTable decisions(List<ReportedModel> models) {
    FigureTable table = averages("Chosen tags");
    models.forEach(model -> table.row(model.name(), averages(model.figures().tags())));
    return table;
  }

  static FigureTable parents(List<ReportedModel> models) {
    FigureTable table = averages("Groups of tags");
    for (ReportedModel model : models) {
      NodeFigures nodes = model.figures().nodes();
      if (nodes.hasParents()) {
        table.row(model.name(), averages(nodes.parents()));
      }
    }
    return table;
  }

  static FigureTable areas(List<ReportedModel> models) {
    FigureTable table = new FigureTable("Mean areas", "AU-ROC", "AU-ROCCH", "tags");
    for (ReportedModel model : models) {
      NodeFigures nodes = model.figures().nodes();
      Areas mean = nodes.meanAreas();
      table.row(
          model.name(), area(mean.roc()), area(mean.hull()), count(nodes.areasByKey().size()));
    }
    return table;
  }

  static FigureTable rankings(List<ReportedModel> models) {
    FigureTable table =
        new FigureTable("Ranked tags", "P@1", "P@3", "P@5", "recall@5", "nDCG@5", "ECE");
    for (ReportedModel model : models) {
      Ranking ranking = model.figures().ranking();
      Stream<String> precisions =
          Measurement.RANKS.stream().map(k -> percent(ranking.precisionAt(k)));
      Stream<Double> others =
          Stream.of(ranking.recallAt(5), ranking.ndcgAt(5), model.figures().reliability().error());
      table.row(model.name(), Stream.concat(precisions, others.map(FigureFormats::percent)));
    }
    return table;
  }

  private static FigureTable averages(String title) {
    return new FigureTable(
        title, "micro P", "micro R", "micro F1", "macro P", "macro R", "macro F1");
  }

  private static Stream<String> averages(Decisions decisions) {
    return Stream.of(decisions.micro(), decisions.macro())
        .flatMap(
            average -> Stream.of(Measure.values()).map(measure -> percent(measure.of(average))));
  }
}
