package dev.folktag.cli.report;

import static j2html.TagCreator.h3;

import dev.folktag.cli.measure.NodeFigures.Curves;
import dev.folktag.cli.report.Plots.Series;
import dev.folktag.cli.report.Plots.Style;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.folksonomy.CorpusStatistics;
import dev.folktag.eval.Reliability.Bin;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The sections that a report has whether it is of one model or of several. */
record Sections(Page page, List<ReportedModel> models) {
  static final String AVERAGES =
      "P is precision and R recall. Micro pools all decisions, so common tags weigh most; macro is the mean over tags. A true tag that the model never saw is a miss.";
  static final String GROUPS =
      "A group is true when any tag under it is, and chosen when its classifier and those above it say yes.";

  /** Adds the ROC plots under the given tables. */
  void roc(String documents, DomContent tables) {
    page.add(
        "ROC",
        "AU-ROC is the area under the curve of a tag's own classifier, whatever its parent says. AU-ROCCH is the area under the convex hull, which in a hierarchy spans the parent's thresholds too. A hull picks its thresholds on the test documents, so it flatters rare tags, and hierarchies most. The plots show tags from common to rare, on "
            + documents
            + ".",
        tables,
        h3("Curves"),
        RocPlots.of(models, Curves::roc),
        h3("Convex hulls"),
        RocPlots.of(models, Curves::hull));
  }

  void reliability() {
    List<Series> series = models.stream().map(Sections::reliability).toList();
    page.add(
        "Reliability",
        "Whether the probabilities of each document's ten best tags can be taken at their word. A line below the diagonal promises more than it delivers.",
        Plots.pair(
            Plots.unitSquare("Reliability", "probability", "share that was true", series),
            ModelTables.rankings(models)
                .html(
                    "P@k is the share of the first k places that hold a true tag. ECE, the expected calibration error, is the mean gap between the line and the diagonal.")));
  }

  void corpus(CorpusStatistics corpus) {
    page.add(
        "Corpus",
        "How many documents each tag is on, from the commonest tag to the rarest.",
        RankFrequency.of(corpus));
  }

  void hierarchy(String introduction, Hierarchy tree) {
    List<String> names = IntStream.range(0, tree.size()).mapToObj(tree::name).toList();
    List<Integer> parents = IntStream.range(0, tree.size()).mapToObj(tree::parent).toList();
    page.add(
        "Hierarchy", introduction, Widget.of("tree", Map.of("names", names, "parents", parents)));
  }

  void tags(UnaryOperator<String> tagKey) {
    page.add(
        "Tags",
        "Every tag of the corpus. Click a heading to sort. A tag has no areas unless the model knew it, and it was both true and false in testing.",
        TagTable.of(models, tagKey));
  }

  private static Series reliability(ReportedModel model) {
    List<Bin> bins =
        model.figures().reliability().bins().stream().filter(bin -> bin.predictions() > 0).toList();
    return Series.of(
        model.name(),
        model.colour(),
        Style.DOTTED_LINE,
        bins,
        Bin::meanProbability,
        Bin::shareTrue);
  }
}
