package dev.folktag.classifiers.model;

import dev.folktag.classifiers.features.FeatureSpace;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.TagTree;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tags that are scored together: those of a full training, or those added since. A layer's answers
 * depend on no other, so adding or retiring a tag changes no other tag's probability.
 *
 * @param trees one or more, over the same tags; their scores are averaged
 * @param neighbours the training documents, at high effort
 * @param shortlist how many candidates each tree nominates
 * @param signals the names of the signals that its calibrators read, in order
 * @param calibrators one for each tag, which tags that were learned together share
 */
public record Layer(
    FeatureSpace features,
    List<LinearTree> trees,
    TagStatistics statistics,
    TagNameIndex names,
    @Nullable Neighbours neighbours,
    int shortlist,
    ScoringRule scoring,
    List<String> signals,
    Constant.Values constants,
    List<Calibrator> calibrators) {
  /** Returns the first tree, which stands for the hierarchy. */
  public TagTree tree() {
    return trees.get(0).tree();
  }

  /**
   * Returns the tags' names by number. A retired tag's is empty: its classifier stays, since
   * signals compare the other tags with it.
   */
  public List<String> tags() {
    return tree().tags();
  }

  /** Returns whether each tag is scored apart from the rest, so that more can join the layer. */
  public boolean isOpen() {
    return features.growable();
  }

  /** Returns this layer with one calibrator for all of its tags. */
  public Layer with(Calibrator calibrator) {
    return with(trees, Collections.nCopies(tags().size(), calibrator));
  }

  Layer without(Set<String> retired) {
    return with(trees.stream().map(tree -> tree.without(retired)).toList(), calibrators);
  }

  public Layer with(List<LinearTree> trees, List<Calibrator> calibrators) {
    return new Layer(
        features,
        trees,
        statistics,
        names,
        neighbours,
        shortlist,
        scoring,
        signals,
        constants,
        calibrators);
  }
}
