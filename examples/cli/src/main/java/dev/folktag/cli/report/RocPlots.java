package dev.folktag.cli.report;

import dev.folktag.cli.measure.NodeFigures.Curves;
import dev.folktag.cli.report.Plots.Series;
import dev.folktag.cli.report.Plots.Style;
import dev.folktag.eval.roc.OperatingPoint;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A plot for each example tag, with a line for each model. */
final class RocPlots {
  // About a pixel.
  private static final double STEP = 0.004;

  private RocPlots() {}

  static DomContent of(List<ReportedModel> models, Function<Curves, List<OperatingPoint>> line) {
    int examples = models.get(0).figures().nodes().examples().size();
    return Plots.grid(IntStream.range(0, examples).mapToObj(i -> plot(models, i, line)).toList());
  }

  private static DomContent plot(
      List<ReportedModel> models, int example, Function<Curves, List<OperatingPoint>> line) {
    Function<ReportedModel, Curves> curves =
        model -> model.figures().nodes().examples().get(example);
    List<Series> series =
        models.stream().map(model -> series(model, line.apply(curves.apply(model)))).toList();
    Curves first = curves.apply(models.get(0));
    String title = first.tag() + " (" + FigureFormats.count(first.positives()) + " true)";
    return Plots.unitSquare(title, "false positive rate", "true positive rate", series);
  }

  private static Series series(ReportedModel model, List<OperatingPoint> points) {
    return Series.of(
        model.name(),
        model.colour(),
        Style.LINE,
        thin(points),
        OperatingPoint::falsePositiveRate,
        OperatingPoint::truePositiveRate);
  }

  /** Keeps both ends of every visible step, so that the size does not grow with the documents. */
  private static List<OperatingPoint> thin(List<OperatingPoint> points) {
    List<OperatingPoint> kept = new ArrayList<>(points.subList(0, 1));
    for (int i = 1; i < points.size(); i++) {
      if (i == points.size() - 1
          || travel(points.get(i + 1)) - travel(kept.get(kept.size() - 1)) > STEP) {
        kept.add(points.get(i));
      }
    }
    return kept;
  }

  private static double travel(OperatingPoint point) {
    return point.falsePositiveRate() + point.truePositiveRate();
  }
}
