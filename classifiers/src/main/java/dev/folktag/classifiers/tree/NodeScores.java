package dev.folktag.classifiers.tree;

import dev.folktag.classifiers.learn.Learner;
import dev.folktag.core.features.FeatureRow;
import java.util.Arrays;

/**
 * The scores of one document after another, worked out a group of siblings at a time as they are
 * asked for. For one thread.
 */
public final class NodeScores {
  private final LinearTree model;
  private final TagTree tree;
  private final long[] sums;
  private final long[] sharedSums;

  /** Whether each group's sums have the document's common features in them yet. */
  private final boolean[] opened;

  private int[] commonRows = new int[0];
  private long[] commonValues = new long[0];
  private int commonCount;
  private float total;

  public NodeScores(LinearTree model) {
    this.model = model;
    tree = model.tree;
    sums = new long[tree.size()];
    sharedSums = new long[model.shared.classifierCount()];
    opened = new boolean[tree.size() - tree.tags().size()];
  }

  public TagTree tree() {
    return tree;
  }

  /** Turns to a document, given as weighted features. */
  public void load(FeatureRow row) {
    Arrays.fill(sums, 0);
    Arrays.fill(sharedSums, 0);
    Arrays.fill(opened, false);
    if (commonRows.length < row.size()) {
      commonRows = new int[2 * row.size()];
      commonValues = new long[2 * row.size()];
    }
    commonCount = 0;
    total = 0;
    for (int i = 0; i < row.size(); i++) {
      load(row.feature(i), WeightIndex.fixed(row.value(i)));
      total += row.value(i);
    }
  }

  private void load(int feature, long value) {
    int directoryRow = model.directory.row(feature);
    if (directoryRow == GroupDirectory.RARE) {
      model.own.add(model.own.start(feature), model.own.end(feature), value, sums);
    } else {
      commonRows[commonCount] = directoryRow;
      commonValues[commonCount++] = value;
    }
    if (sharedSums.length > 0) {
      model.shared.add(model.shared.start(feature), model.shared.end(feature), value, sharedSums);
    }
  }

  /** Returns the raw score of a node other than the root. */
  public float score(int node) {
    int group = tree.groupOf(tree.parent(node));
    if (!opened[group]) {
      open(group);
    }
    float score = model.own.product(node, sums) + model.biases[node] + model.bases[node] * total;
    int shared = model.sharedOf[node];
    return shared == LinearTree.NOTHING_SHARED
        ? score
        : score + model.shared.product(shared, sharedSums);
  }

  /** Returns a node's score on an SVM's scale, where ±1 is a firm answer, whatever the learner. */
  public float margin(int node) {
    float score = score(node);
    // Naive Bayes counts its evidence many times over, so its log odds are squashed.
    return model.kind == Learner.Kind.MARGIN ? score : 2 * score / (Math.abs(score) + 6);
  }

  private void open(int group) {
    opened[group] = true;
    GroupDirectory directory = model.directory;
    for (int i = 0; i < commonCount; i++) {
      int row = commonRows[i];
      model.own.add(
          directory.position(row, group),
          directory.position(row, group + 1),
          commonValues[i],
          sums);
    }
  }
}
