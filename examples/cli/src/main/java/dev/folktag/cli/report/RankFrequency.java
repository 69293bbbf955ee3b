package dev.folktag.cli.report;

import static dev.folktag.cli.report.FigureFormats.count;
import static dev.folktag.cli.report.FigureFormats.decimal;

import dev.folktag.cli.report.Plots.Series;
import dev.folktag.cli.report.Plots.Style;
import dev.folktag.core.folksonomy.CorpusStatistics;
import dev.folktag.core.folksonomy.PowerLaw;
import dev.folktag.core.folksonomy.TagFrequency;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How a corpus's tags are distributed: the plot, and the figures beside it. */
final class RankFrequency {
  private RankFrequency() {}

  static DomContent of(CorpusStatistics corpus) {
    return Plots.pair(
        plot(corpus),
        figures(corpus)
            .html(
                "The power law is a least-squares line through the plot, and no test that the tags follow one. Zipf's law has an exponent of 1."));
  }

  private static DomContent plot(CorpusStatistics corpus) {
    List<TagFrequency> tags = corpus.tags();
    // On a logarithmic axis, ranks within 1% of each other fall on one spot.
    List<Integer> ranks =
        IntStream.iterate(1, rank -> rank <= tags.size(), rank -> rank + 1 + rank / 100)
            .boxed()
            .toList();
    List<Series> series = new ArrayList<>();
    series.add(
        Series.of(
            "tags",
            Plots.BLUE,
            Style.DOTS,
            ranks,
            rank -> rank,
            rank -> tags.get(rank - 1).documents()));
    corpus.powerLaw().ifPresent(law -> series.add(line(law, tags.size())));
    return Plots.logarithmic("Rank and frequency", "rank", "documents", series);
  }

  private static Series line(PowerLaw law, int lastRank) {
    return Series.of(
        "power law",
        Plots.ORANGE,
        Style.LINE,
        List.of(1, lastRank),
        rank -> rank,
        law::documentsAt);
  }

  private static FigureTable figures(CorpusStatistics corpus) {
    List<TagFrequency> tags = corpus.tags();
    return new FigureTable("In figures", "")
        .row("Documents", count(corpus.documents()))
        .row("Documents without tags", count(corpus.untagged()))
        .row("Tags", count(tags.size()))
        .row(
            "Tags on only one document",
            count(tags.stream().filter(tag -> tag.documents() == 1).count()))
        .row("Tags on a tagged document, mean", decimal(corpus.tagsPerDocument()))
        .row(
            "Power law: exponent",
            decimal(corpus.powerLaw().map(PowerLaw::exponent).orElse(Double.NaN)))
        .row(
            "Power law: R²", decimal(corpus.powerLaw().map(PowerLaw::rSquared).orElse(Double.NaN)));
  }
}
