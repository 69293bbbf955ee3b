package dev.folktag.cli.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The kinds of plot that report.js draws. */
public final class Plots {
  // Indexes into the colours of report.js.
  public static final int ORANGE = 0;
  public static final int BLUE = 3;

  private Plots() {}

  enum Style {
    LINE,
    DOTS,
    DOTTED_LINE
  }

  /** Points with a name in the legend, and one of four colours. */
  public record Series(String name, int colour, Style style, List<Double> x, List<Double> y) {
    static <P> Series of(
        String name,
        int colour,
        Style style,
        List<P> points,
        ToDoubleFunction<P> x,
        ToDoubleFunction<P> y) {
      return new Series(
          name,
          colour,
          style,
          points.stream().map(x::applyAsDouble).toList(),
          points.stream().map(y::applyAsDouble).toList());
    }

    private Map<String, ?> data() {
      return Map.of("name", name, "colour", colour, "style", style.name(), "x", x, "y", y);
    }
  }

  /** Plots fractions against fractions, over the diagonal. */
  public static DomContent unitSquare(String title, String x, String y, List<Series> series) {
    return curves(title, x, y, series, false);
  }

  public static DomContent logarithmic(String title, String x, String y, List<Series> series) {
    return curves(title, x, y, series, true);
  }

  /** Plots a dot for each tag, reading two models' columns in the page's {@link TagTable}. */
  static DomContent scatter(String measure, String xModel, String yModel) {
    return figure(
        figcaption(measure),
        Widget.of("scatter", Map.of("measure", measure, "x", xModel, "y", yModel)));
  }

  public static DomContent grid(List<DomContent> plots) {
    return div().withClass("plots").with(plots);
  }

  public static DomContent pair(DomContent left, DomContent right) {
    return div(left, right).withClass("pair");
  }

  private static DomContent curves(
      String title, String x, String y, List<Series> series, boolean logarithmic) {
    List<?> data = series.stream().map(Series::data).toList();
    return figure(
        figcaption(title),
        Widget.of("curves", Map.of("x", x, "y", y, "logarithmic", logarithmic, "series", data)));
  }
}
