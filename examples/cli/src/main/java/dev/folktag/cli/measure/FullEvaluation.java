package dev.folktag.cli.measure;

import dev.folktag.classifiers.TagModel;
import dev.folktag.core.Corpus;
import dev.folktag.core.support.Workers;
import dev.folktag.eval.TreeErrors;
import java.util.Optional;

/** The figures of one model that take further passes over the test documents. */
public record FullEvaluation(NodeFigures nodes, Optional<TreeErrors> byDistance) {
  // In edges. A sibling is 2 away and earns half a hit; a cousin is an ordinary error.
  private static final int ORDINARY_DISTANCE = 4;

  public static FullEvaluation of(TagModel model, Corpus test, Workers workers) {
    NodeFigures nodes = NodeFigures.of(model, test.toList(), workers);
    // In a flat model all tags are siblings, so distance says nothing.
    return new FullEvaluation(
        nodes,
        nodes.hasParents()
            ? Optional.of(TreeErrors.of(model.hierarchy(), ORDINARY_DISTANCE, model, test))
            : Optional.empty());
  }
}
