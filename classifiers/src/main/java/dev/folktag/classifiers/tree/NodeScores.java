package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.features.FeatureRow;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The scores of one document after another, worked out as they are asked for. For one thread. */
public final class NodeScores {
  /** Keeps the squares of small values from vanishing in fixed point. */
  private static final float SQUARE_SCALE = 1 << 16;

  private final LinearTree model;
  private final IndexSums own;
  private final @Nullable IndexSums subsetSquares;
  private final long[] sharedSums;
  private float total;

  public NodeScores(LinearTree model) {
    this.model = model;
    own = new IndexSums(model.own, model.tree);
    subsetSquares =
        model.subsets.index.classifierCount() == 0
            ? null
            : new IndexSums(model.subsets, model.tree);
    sharedSums = new long[model.shared.classifierCount()];
  }

  public TagTree tree() {
    return model.tree;
  }

  /** Turns to a document, given as weighted features. */
  public void load(FeatureRow row) {
    own.clear(row.size());
    if (subsetSquares != null) {
      subsetSquares.clear(row.size());
    }
    Arrays.fill(sharedSums, 0);
    total = 0;
    for (int i = 0; i < row.size(); i++) {
      load(row.feature(i), row.value(i));
    }
  }

  private void load(int feature, float value) {
    own.add(feature, value);
    total += value;
    if (subsetSquares != null) {
      subsetSquares.add(feature, value * value * SQUARE_SCALE);
    }
    if (sharedSums.length > 0) {
      WeightIndex shared = model.shared;
      shared.add(shared.start(feature), shared.end(feature), WeightIndex.fixed(value), sharedSums);
    }
  }

  /** Returns the raw score of a node other than the root. */
  public float score(int node) {
    float score = own.product(node) * scale(node) + model.biases[node] + model.bases[node] * total;
    int shared = model.sharedOf[node];
    return shared == LinearTree.NOTHING_SHARED
        ? score
        : score + model.shared.product(shared, sharedSums);
  }

  /** Returns what brings the document to length 1 over a node's own subset of the features. */
  private float scale(int node) {
    float squares = subsetSquares == null ? 0 : subsetSquares.product(node);
    return squares > 0 ? (float) Math.sqrt(SQUARE_SCALE / squares) : 1;
  }

  /** Returns a node's score on an SVM's scale, where ±1 is a firm answer, whatever the learner. */
  public float margin(int node) {
    float score = score(node);
    // Naive Bayes counts its evidence many times over, so its log odds are squashed.
    return model.kind == Learner.Kind.MARGIN ? score : 2 * score / (Math.abs(score) + 6);
  }

  /** Returns what one unit of a feature adds to this document's scores on the way to a tag. */
  public float pathWeight(int feature, int tag) {
    float sum = 0;
    for (int node = model.tree.leafOf(tag); node != TagTree.ROOT; node = model.tree.parent(node)) {
      sum += model.own.index.weight(feature, node) * scale(node) + model.bases[node];
      int shared = model.sharedOf[node];
      sum += shared == LinearTree.NOTHING_SHARED ? 0 : model.shared.weight(feature, shared);
    }
    return sum;
  }
}
