package dev.folktag.cli.measure;

import dev.folktag.core.Hierarchy;
import dev.folktag.eval.Decisions;
import dev.folktag.eval.Evaluation;
import dev.folktag.eval.Ranking;
import dev.folktag.eval.Reliability;
import java.util.List;

/**
 * How one kind of model did, on one test set or on several folds together.
 *
 * @param tags the choices for every tag, with those that the model lacked as misses
 * @param hierarchy the model's tree; of several folds, the first one's
 */
public record Measurement(
    Decisions tags,
    Ranking ranking,
    Reliability reliability,
    NodeFigures nodes,
    Hierarchy hierarchy) {
  /** The places at which rankings are judged. */
  public static final List<Integer> RANKS = List.of(1, 3, 5);

  public static Measurement of(Evaluation evaluation, NodeFigures nodes, Hierarchy hierarchy) {
    return new Measurement(
        evaluation.includingUnknown(),
        evaluation.ranking(),
        evaluation.reliability(),
        nodes,
        hierarchy);
  }
}
