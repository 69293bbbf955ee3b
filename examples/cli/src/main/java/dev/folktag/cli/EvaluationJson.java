package dev.folktag.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.folktag.eval.Average;
import dev.folktag.eval.Calibration;
import dev.folktag.eval.Confusion;
import dev.folktag.eval.Decisions;
import dev.folktag.eval.Evaluation;
import java.io.IOException;
import java.util.Map;

/** An evaluation for programs to read, with figures as unrounded fractions. */
final class EvaluationJson {
  private EvaluationJson() {}

  static void writeFields(JsonGenerator json, Evaluation evaluation) throws IOException {
    json.writeNumberField("documents", evaluation.documents());
    json.writeNumberField("untagged", evaluation.untagged());
    writeAverages(json, evaluation.known());
    json.writeNumberField("tagsWithoutPositives", evaluation.known().tagsWithoutPositives());

    json.writeObjectFieldStart("precisionAt");
    for (int k : EvaluationText.PRECISION_RANKS) {
      json.writeNumberField(Integer.toString(k), evaluation.ranking().precisionAt(k));
    }
    json.writeEndObject();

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

    json.writeArrayFieldStart("tags");
    writeTags(json, evaluation.known(), true);
    writeTags(json, evaluation.unknown(), false);
    json.writeEndArray();
  }

  private static void writeAverages(JsonGenerator json, Decisions decisions) throws IOException {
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
