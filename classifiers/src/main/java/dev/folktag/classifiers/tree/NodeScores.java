package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.internal.FeatureRow;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The scores of one document after another, worked out for a group of siblings when one is first
 * asked for. For one thread.
 */
public final class NodeScores {
  /** Keeps sums and squares finite, whatever a ready-made vector holds. */
  private static final float LARGEST_VALUE = 1e12f;

  private final LinearTree model;
  private final TagTree tree;
  private final IndexSums own;
  private final @Nullable IndexSums subsetSquares;
  private final float[] sharedSums;
  private final boolean[] opened;
  private final float[] scores;

  /** What brings the document to length 1 over each node's own subset of the features, if any. */
  private final float[] scales;

  private float total;

  public NodeScores(LinearTree model) {
    this.model = model;
    tree = model.tree();
    own = new IndexSums(model.own(), tree);
    subsetSquares =
        model.subsets().index.classifierCount() == 0 ? null : new IndexSums(model.subsets(), tree);
    sharedSums = new float[model.shared().classifierCount()];
    opened = new boolean[tree.size() - tree.tags().size()];
    scores = new float[tree.size()];
    scales = new float[model.subsets().index.classifierCount()];
  }

  public TagTree tree() {
    return tree;
  }

  /** Turns to a document, given as weighted features. */
  public void load(FeatureRow row) {
    own.clear(row.size());
    if (subsetSquares != null) {
      subsetSquares.clear(row.size());
    }
    Arrays.fill(sharedSums, 0);
    Arrays.fill(opened, false);
    total = 0;
    for (int i = 0; i < row.size(); i++) {
      float value = row.value(i);
      load(
          row.feature(i),
          Math.abs(value) < LARGEST_VALUE ? value : Math.copySign(LARGEST_VALUE, value));
    }
    own.finish();
    if (subsetSquares != null) {
      subsetSquares.finish();
    }
  }

  private void load(int feature, float value) {
    own.add(feature, value);
    total += value;
    if (subsetSquares != null) {
      subsetSquares.add(feature, value * value);
    }
    if (sharedSums.length > 0) {
      WeightIndex shared = model.shared();
      shared.add(shared.start(feature), shared.end(feature), value, sharedSums);
    }
  }

  /** Says that a node's children will be scored soon. */
  public void prefetch(int parent) {
    own.prefetch(parent);
  }

  /** Returns an array, by node, that has the raw scores of at least this node's children. */
  public float[] ofChildren(int parent) {
    if (!opened[tree.groupOf(parent)]) {
      opened[tree.groupOf(parent)] = true;
      open(parent, tree.firstChild(parent), tree.endChild(parent));
    }
    return scores;
  }

  private void open(int parent, int first, int end) {
    own.products(parent, scores);
    if (subsetSquares != null) {
      subsetSquares.products(parent, scales);
      for (int node = first; node < end; node++) {
        scales[node] = scales[node] > 0 ? (float) (1 / Math.sqrt(scales[node])) : 1;
        scores[node] *= scales[node];
      }
    }
    for (int node = first; node < end; node++) {
      scores[node] += model.biases()[node] + model.bases()[node] * total;
    }
    for (int node = first; sharedSums.length > 0 && node < end; node++) {
      int shared = model.sharedOf()[node];
      if (shared != LinearTree.NOTHING_SHARED) {
        scores[node] += sharedSums[shared] * model.shared().unit(shared);
      }
    }
  }

  /** Returns the raw score of a node other than the root. */
  public float score(int node) {
    return ofChildren(tree.parent(node))[node];
  }

  /** Returns a raw score on an SVM's scale, where ±1 is a firm answer, whatever the learner. */
  public float asMargin(float score) {
    // Naive Bayes counts its evidence many times over, so its log odds are squashed.
    return model.kind() == Learner.Kind.MARGIN ? score : 2 * score / (Math.abs(score) + 6);
  }

  /** Returns what one unit of a feature adds to this document's scores on the way to a tag. */
  public float pathWeight(int feature, int tag) {
    float sum = 0;
    for (int node = tree.leafOf(tag); node != TagTree.ROOT; node = tree.parent(node)) {
      ofChildren(tree.parent(node));
      float scale = subsetSquares == null ? 1 : scales[node];
      sum += model.own().index.weight(feature, node) * scale + model.bases()[node];
      int shared = model.sharedOf()[node];
      sum += shared == LinearTree.NOTHING_SHARED ? 0 : model.shared().weight(feature, shared);
    }
    return sum;
  }
}
