package dev.folktag.cli.report;

import static dev.folktag.cli.measure.Variant.FLAT_BAYES;
import static dev.folktag.cli.measure.Variant.FLAT_SVM;
import static dev.folktag.cli.measure.Variant.HIERARCHICAL_BAYES;
import static dev.folktag.cli.measure.Variant.HIERARCHICAL_SVM;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ul;

import dev.folktag.cli.measure.Comparison;
import dev.folktag.cli.measure.Measure;
import dev.folktag.cli.measure.Variant;
import dev.folktag.core.names.TagNames;
import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.Stream;

/**
 * The report of a comparison: Tables 4.2 to 4.8 of Wirantono (2009) and their plots, on any data.
 */
public final class ComparisonReport {
  private ComparisonReport() {}

  public static Page of(String corpusName, String scope, Comparison comparison) {
    Page page = new Page("Flat and hierarchical tagging of " + corpusName, scope);
    List<ReportedModel> models = ReportedModel.allIn(comparison);
    Sections sections = new Sections(page, models);
    page.add(
        "Results",
        "Each document was tested once, by models that learned from the other folds alone. Table numbers name the counterparts in Wirantono (2009).",
        ul(each(Findings.of(comparison), finding -> li(finding))).withClass("card"),
        ModelTables.decisions(models).html("Tables 4.2 and 4.3. " + Sections.AVERAGES),
        Plots.pair(
            ComparisonTables.decisionTests(comparison)
                .html(
                    "Table 4.4. Micro figures are paired by batch of test documents and macro figures by tag; points are the mean difference. "
                        + ComparisonTables.KEY),
            div(
                ModelTables.parents(models).html("Table 4.5. " + Sections.GROUPS),
                ComparisonTables.times(comparison)
                    .html(
                        "Table 4.8. Training leaves out reading and counting features. A speed-up is the flat model's time over the hierarchical one's."))));
    page.add(
        "Tag by tag",
        "A dot is a tag; point at it for its name. Above the diagonal, the model on the vertical axis did better. Larger dots hold several tags.",
        scatters("Flat: SVM against Naive Bayes", FLAT_BAYES, FLAT_SVM, TagTable.ROC),
        scatters(
            "Hierarchical: SVM against Naive Bayes",
            HIERARCHICAL_BAYES,
            HIERARCHICAL_SVM,
            TagTable.ROC),
        scatters("SVM: hierarchical against flat", FLAT_SVM, HIERARCHICAL_SVM, TagTable.HULL),
        scatters(
            "Naive Bayes: hierarchical against flat",
            FLAT_BAYES,
            HIERARCHICAL_BAYES,
            TagTable.HULL));
    sections.roc(
        "the first fold",
        Plots.pair(
            ModelTables.areas(models).html("Table 4.6. Means over folds, then over tags."),
            ComparisonTables.areaTests(comparison)
                .html("Table 4.7, paired by tag. " + ComparisonTables.KEY)));
    sections.reliability();
    sections.corpus(comparison.corpus());
    sections.hierarchy(
        "The tree that the SVM learned from the first fold's training documents.",
        comparison.measurement(HIERARCHICAL_SVM).hierarchy());
    sections.tags(TagNames::key);
    return page;
  }

  private static DomContent scatters(String title, Variant x, Variant y, String area) {
    Stream<String> measures =
        Stream.of(Measure.F1.label(), Measure.PRECISION.label(), Measure.RECALL.label(), area);
    return div(
        h3(title),
        Plots.grid(measures.map(measure -> Plots.scatter(measure, x.label(), y.label())).toList()));
  }
}
