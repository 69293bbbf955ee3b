package dev.folktag.cli.report;

import dev.folktag.cli.measure.Measurement;
import dev.folktag.core.folksonomy.CorpusStatistics;
import java.util.List;
import java.util.function.UnaryOperator;

/** The report of one model on one corpus. */
public final class EvaluationReport {
  private EvaluationReport() {}

  public static Page of(
      String heading,
      String scope,
      Measurement figures,
      CorpusStatistics corpus,
      UnaryOperator<String> tagKey) {
    Page page = new Page(heading, scope);
    List<ReportedModel> models = List.of(ReportedModel.alone(figures));
    Sections sections = new Sections(page, models);
    page.add(
        "Results",
        "How the tags that the model chose compare with those that the documents have.",
        ModelTables.decisions(models).html(Sections.AVERAGES),
        ModelTables.parents(models).html(Sections.GROUPS));
    String sampling =
        String.join("", Findings.sampling(figures.nodes().documents(), corpus.documents()));
    sections.roc("this corpus", ModelTables.areas(models).html("Means over tags. " + sampling));
    sections.reliability();
    sections.corpus(corpus);
    sections.hierarchy("The model's tags, in its groups if it has any.", figures.hierarchy());
    sections.tags(tagKey);
    return page;
  }
}
