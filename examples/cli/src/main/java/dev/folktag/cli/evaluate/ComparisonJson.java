package dev.folktag.cli.evaluate;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.cli.io.JsonLine;
import dev.folktag.cli.measure.Comparison;
import dev.folktag.cli.measure.Comparison.Difference;
import dev.folktag.cli.measure.Measurement;
import dev.folktag.cli.measure.Outcome;
import dev.folktag.cli.measure.Variant;
import dev.folktag.eval.significance.Pairs;
import java.io.IOException;
import java.util.List;

/** A comparison for programs to read, with figures as unrounded fractions. */
final class ComparisonJson {
  private ComparisonJson() {}

  static void writeFields(JsonGenerator json, Comparison comparison) throws IOException {
    json.writeNumberField("documents", comparison.documents());
    json.writeNumberField("untagged", comparison.corpus().untagged());
    json.writeNumberField("tags", comparison.corpus().tags().size());
    json.writeNumberField("folds", comparison.folds());

    json.writeArrayFieldStart("models");
    for (Variant variant : Variant.values()) {
      writeModel(json, variant, comparison.outcome(variant));
    }
    json.writeEndArray();

    json.writeObjectFieldStart("significance");
    for (Variant variant : Variant.HIERARCHICAL) {
      json.writeObjectFieldStart(variant.learner());
      writeTests(json, comparison.decisionDifferences(variant));
      writeTests(json, comparison.areaDifferences(variant));
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private static void writeModel(JsonGenerator json, Variant variant, Outcome outcome)
      throws IOException {
    Measurement figures = outcome.measurement();
    json.writeStartObject();
    json.writeStringField("learner", variant.learner());
    json.writeBooleanField("hierarchical", variant.isHierarchical());
    EvaluationJson.writeAverages(json, figures.tags());
    EvaluationJson.writeRanking(json, figures.ranking(), /* propensityScored= */ true);
    json.writeNumberField("calibrationError", figures.reliability().error());
    EvaluationJson.writeNodes(json, figures.nodes());
    json.writeObjectFieldStart("seconds");
    JsonLine.writeSeconds(json, "learn", outcome.training());
    JsonLine.writeSeconds(json, "tag", outcome.tagging());
    json.writeEndObject();
    json.writeEndObject();
  }

  private static void writeTests(JsonGenerator json, List<Difference> differences)
      throws IOException {
    for (Difference difference : differences) {
      Pairs pairs = difference.pairs();
      json.writeObjectFieldStart(difference.id());
      json.writeNumberField("pairs", pairs.tTest().pairs());
      json.writeNumberField("difference", pairs.meanDifference());
      json.writeNumberField("wilcoxon", pairs.wilcoxon().pValue());
      json.writeNumberField("tTest", pairs.tTest().pValue());
      json.writeEndObject();
    }
  }
}
