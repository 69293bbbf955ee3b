package dev.folktag.cli.evaluate;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.cli.measure.FullEvaluation;
import dev.folktag.cli.measure.Measurement;
import dev.folktag.cli.measure.NodeFigures;
import dev.folktag.eval.Average;
import dev.folktag.eval.Calibration;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Decisions;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.Ranking;
import dev.folktag.eval.TreeErrors;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** An evaluation for programs to read, with figures as unrounded fractions. */
final class EvaluationJson {
  private EvaluationJson() {}

  static void writeFields(
      JsonGenerator json,
      Evaluation evaluation,
      boolean propensityScored,
      Optional<FullEvaluation> full)
      throws IOException {
    json.writeNumberField("documents", evaluation.documents());
    json.writeNumberField("untagged", evaluation.untagged());
    writeAverages(json, evaluation.known());
    json.writeNumberField("tagsWithoutPositives", evaluation.known().tagsWithoutPositives());

    writeRanking(json, evaluation.ranking(), propensityScored);

    Calibration calibration = evaluation.calibration();
    json.writeObjectFieldStart("calibration");
    json.writeNumberField("error", calibration.error());
    json.writeNumberField("confidentTags", calibration.confidentTags());
    json.writeNumberField("confidentPrecision", calibration.confidentPrecision());
    json.writeEndObject();

    json.writeNumberField("unknownTags", evaluation.unknown().byTag().size());
    json.writeNumberField("unknownTagUses", evaluation.unknown().total().positives());
    json.writeObjectFieldStart("includingUnknown");
    writeAverages(json, evaluation.includingUnknown());
    json.writeEndObject();

    if (full.isPresent()) {
      writeNodes(json, full.get().nodes());
    }
    Optional<TreeErrors> byDistance = full.flatMap(FullEvaluation::byDistance);
    if (byDistance.isPresent()) {
      json.writeObjectFieldStart("byDistance");
      writeAverage(json, "micro", byDistance.get().micro());
      writeAverage(json, "macro", byDistance.get().macro());
      json.writeEndObject();
    }

    json.writeArrayFieldStart("tags");
    writeTags(json, evaluation.known(), true);
    writeTags(json, evaluation.unknown(), false);
    json.writeEndArray();
  }

  static void writeRanking(JsonGenerator json, Ranking ranking, boolean propensityScored)
      throws IOException {
    writeByRank(json, "precisionAt", ranking::precisionAt);
    writeByRank(json, "recallAt", ranking::recallAt);
    writeByRank(json, "ndcgAt", ranking::ndcgAt);
    if (propensityScored) {
      writeByRank(json, "pspAt", ranking::propensityScoredPrecisionAt);
    }
  }

  static void writeNodes(JsonGenerator json, NodeFigures nodes) throws IOException {
    json.writeObjectFieldStart("roc");
    json.writeNumberField("documents", nodes.documents());
    json.writeNumberField("tags", nodes.areasByKey().size());
    if (!nodes.areasByKey().isEmpty()) {
      json.writeNumberField("auRoc", nodes.meanAreas().roc());
      json.writeNumberField("auRocch", nodes.meanAreas().hull());
    }
    json.writeEndObject();
    if (nodes.hasParents()) {
      json.writeObjectFieldStart("groups");
      writeAverages(json, nodes.parents());
      json.writeEndObject();
    }
  }

  private static void writeByRank(JsonGenerator json, String field, IntToDoubleFunction figure)
      throws IOException {
    json.writeObjectFieldStart(field);
    for (int k : Measurement.RANKS) {
      json.writeNumberField(Integer.toString(k), figure.applyAsDouble(k));
    }
    json.writeEndObject();
  }

  static void writeAverages(JsonGenerator json, Decisions decisions) throws IOException {
    writeAverage(json, "micro", decisions.micro());
    writeAverage(json, "macro", decisions.macro());
  }

  private static void writeAverage(JsonGenerator json, String field, Average average)
      throws IOException {
    json.writeObjectFieldStart(field);
    json.writeNumberField("precision", average.precision());
    json.writeNumberField("recall", average.recall());
    json.writeNumberField("f1", average.f1());
    json.writeEndObject();
  }

  private static void writeTags(JsonGenerator json, Decisions decisions, boolean known)
      throws IOException {
    for (Map.Entry<String, Confusion> tag : decisions.byTag().entrySet()) {
      Confusion counts = tag.getValue();
      json.writeStartObject();
      json.writeStringField("tag", tag.getKey());
      json.writeBooleanField("known", known);
      json.writeNumberField("positives", counts.positives());
      json.writeNumberField("given", counts.given());
      json.writeNumberField("truePositives", counts.truePositives());
      json.writeNumberField("precision", counts.precision());
      json.writeNumberField("recall", counts.recall());
      json.writeNumberField("f1", counts.f1());
      json.writeEndObject();
    }
  }
}
