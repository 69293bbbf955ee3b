package dev.folktag.cli.evaluate;

import static dev.folktag.cli.io.Words.count;
import static dev.folktag.cli.io.Words.number;
import static dev.folktag.cli.io.Words.percent;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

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
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** An evaluation for people to read. */
public final class EvaluationText {
  private static final String AVERAGE_ROW = "%-24s %9s %8s %8s\n";
  // The name goes last, where its length and script cannot upset the columns.
  private static final String TAG_ROW = "%9s %9s %9s %8s %8s  %s\n";

  private EvaluationText() {}

  public static String overall(Evaluation evaluation) {
    return String.join("\n", scope(evaluation), averages(evaluation), ranked(evaluation));
  }

  static String propensityScored(Evaluation evaluation) {
    return byRank("PSP", evaluation.ranking()::propensityScoredPrecisionAt);
  }

  static String full(FullEvaluation full) {
    NodeFigures nodes = full.nodes();
    String areas =
        nodes.areasByKey().isEmpty()
            ? "No tag was both true and false, so none has a ROC curve\n"
            : String.format(
                Locale.ROOT,
                "AU-ROC %.4f, AU-ROCCH %.4f, over %s and %s\n",
                nodes.meanAreas().roc(),
                nodes.meanAreas().hull(),
                count(nodes.areasByKey().size(), "tag"),
                count(nodes.documents(), "document"));
    return areas
        + full.byDistance().map(errors -> treeAverages(nodes.parents(), errors)).orElse("");
  }

  /** Lists the tags that were true or given, the commonest first. */
  static String byTag(Evaluation evaluation) {
    Map<String, Confusion> unknown = evaluation.unknown().byTag();
    return TAG_ROW.formatted("true", "given", "precision", "recall", "F1", "tag")
        + evaluation.includingUnknown().byTag().entrySet().stream()
            .filter(tag -> tag.getValue().positives() + tag.getValue().given() > 0)
            .sorted(comparingLong(tag -> -tag.getValue().positives()))
            .map(tag -> tagRow(tag.getKey(), unknown.containsKey(tag.getKey()), tag.getValue()))
            .collect(joining());
  }

  static String scope(Evaluation evaluation) {
    Decisions known = evaluation.known();
    Decisions unknown = evaluation.unknown();
    String text = count(evaluation.documents(), "document");
    if (evaluation.untagged() > 0) {
      text += " (" + number(evaluation.untagged()) + " untagged, where any tag counts as wrong)";
    }
    text += "\n" + count(known.byTag().size(), "tag") + " in the model";
    if (known.tagsWithoutPositives() > 0) {
      text += " (" + number(known.tagsWithoutPositives()) + " never true here, so not in macro)";
    }
    if (!unknown.byTag().isEmpty()) {
      text += "\n" + count(unknown.byTag().size(), "tag") + " unknown to the model";
      text += " (true " + count(unknown.total().positives(), "time") + ")";
    }
    return text + "\n";
  }

  private static String averages(Evaluation evaluation) {
    String table =
        AVERAGE_ROW.formatted("", "precision", "recall", "F1")
            + averageRows("", evaluation.known());
    return evaluation.unknown().byTag().isEmpty()
        ? table
        : table + averageRows(", with unknown tags", evaluation.includingUnknown());
  }

  private static String treeAverages(Decisions groups, TreeErrors byDistance) {
    return "\n"
        + AVERAGE_ROW.formatted("", "precision", "recall", "F1")
        + averageRows(", of groups", groups)
        + averageRow("micro, by distance", byDistance.micro())
        + averageRow("macro, by distance", byDistance.macro());
  }

  private static String averageRows(String suffix, Decisions decisions) {
    return averageRow("micro" + suffix, decisions.micro())
        + averageRow("macro" + suffix, decisions.macro());
  }

  private static String averageRow(String name, Average average) {
    return AVERAGE_ROW.formatted(
        name, percent(average.precision()), percent(average.recall()), percent(average.f1()));
  }

  private static String ranked(Evaluation evaluation) {
    Ranking ranking = evaluation.ranking();
    Calibration calibration = evaluation.calibration();
    String confident =
        count(calibration.confidentTags(), "tag") + " at " + Calibration.CONFIDENT + " or more";
    if (calibration.confidentTags() > 0) {
      confident += ", " + percent(calibration.confidentPrecision()) + " right";
    }
    return byRank("P", ranking::precisionAt)
        + byRank("Recall", ranking::recallAt)
        + byRank("nDCG", ranking::ndcgAt)
        + "Calibration error "
        + percent(calibration.error())
        + "; "
        + confident
        + "\n";
  }

  private static String byRank(String name, IntToDoubleFunction figure) {
    return Measurement.RANKS.stream()
        .map(k -> name + "@" + k + " " + percent(figure.applyAsDouble(k)))
        .collect(joining(", ", "", "\n"));
  }

  private static String tagRow(String tag, boolean unknown, Confusion counts) {
    return TAG_ROW.formatted(
        number(counts.positives()),
        number(counts.given()),
        counts.given() == 0 ? "-" : percent(counts.precision()),
        counts.positives() == 0 ? "-" : percent(counts.recall()),
        percent(counts.f1()),
        tag.replaceAll("\\p{Cc}", " ") + (unknown ? " (unknown)" : ""));
  }
}
