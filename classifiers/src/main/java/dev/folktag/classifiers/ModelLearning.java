package dev.folktag.classifiers;

import dev.folktag.classifiers.calibrate.Folds;
import dev.folktag.classifiers.input.RowFacts;
import dev.folktag.classifiers.math.Ints;
import dev.folktag.classifiers.rank.FirstStage;
import dev.folktag.classifiers.rank.Neighbours;
import dev.folktag.classifiers.rank.TagCounts;
import dev.folktag.classifiers.rank.TagNameIndex;
import dev.folktag.classifiers.rank.TagStatistics;
import dev.folktag.classifiers.tree.LinearTree;
import dev.folktag.classifiers.tree.TreeLayout;
import dev.folktag.classifiers.tree.TreeTrainer;
import dev.folktag.classifiers.tree.WeightedRows;
import dev.folktag.core.Hierarchy;
import dev.folktag.core.features.SparseMatrix;
import dev.folktag.core.features.TaggedRows;
import dev.folktag.core.internal.Seeds;
import java.util.ArrayList;
import java.util.List;

/**
 * Learns a model from weighted features: the hierarchy, the classifiers, and the probabilities.
 * Those come from drafts that have not seen a fold of the documents; the model's classifiers have
 * seen them all.
 */
final class ModelLearning {
  private final Options options;
  private final Effort effort;
  private final Prepared prepared;
  private final int documents;
  private final TaggedRows data;
  private final Folds plan;
  private final List<int[]> folds;
  private final TagNameIndex names;
  private final SparseMatrix mentions;

  /** For each hierarchy, a draft for each fold and then the final tree. */
  private final List<List<LinearTree>> trees = new ArrayList<>();

  /** Takes the number of documents that the rows stand for, which a sample has fewer of. */
  ModelLearning(Options options, Effort effort, Prepared prepared, int documents) {
    this.documents = documents;
    this.options = options;
    this.prepared = prepared;
    this.effort = effort;
    data = prepared.data();
    RowFacts facts = prepared.corpus().facts();
    int rows = facts.ids().length;
    plan = effort.holdOut().choose(facts, rows, rows, options.seed());
    folds = plan.split(facts).stream().filter(fold -> Folds.isUsable(fold, rows)).toList();
    names = new TagNameIndex(prepared.nameFeatures());
    mentions = names.mentions(data.features(), options.workers());
  }

  ModelParts learn() {
    RowFacts facts = prepared.corpus().facts();
    boolean sampled = documents != data.labels().rowCount();
    float[] weights = facts.weights(options.halfLife(), documents);
    trainTrees(new WeightedRows(data, weights, facts.keys(), facts.recency()));
    float[] trialWeights = sampled ? facts.weights(options.halfLife(), weights.length) : weights;
    // A sample is for other tags than the earlier calibrator was.
    Layers earlier = sampled ? null : options.earlier();
    return new Calibrating(options, effort, prepared, trialWeights, earlier)
        .finish(plan, folds, this::stage);
  }

  private void trainTrees(WeightedRows rows) {
    List<Hierarchy> hierarchies = new ArrayList<>();
    for (int i = 0; i < effort.trees(); i++) {
      long seed = Seeds.derive(options.seed(), i);
      Hierarchy hierarchy = options.hierarchy(data, i);
      if (hierarchies.contains(hierarchy)) {
        return;
      }
      hierarchies.add(hierarchy);
      TreeTrainer trainer =
          new TreeTrainer(options.learner(), seed, options.workers(), options.progress());
      trees.add(
          trainer.train(TreeLayout.of(hierarchy, data.tags(), options.tagKey()), rows, folds));
    }
  }

  /** Puts together what was learned without a fold, or after the last fold from all rows. */
  private FirstStage stage(int version) {
    int[] heldOut = version < folds.size() ? folds.get(version) : new int[0];
    int[] rows = Ints.complement(heldOut, data.labels().rowCount());
    SparseMatrix labels = data.labels().select(rows);
    return new FirstStage(
        trees.stream().map(versions -> versions.get(version)).toList(),
        TagStatistics.of(TagCounts.of(labels, mentions.select(rows)), labels, options.workers()),
        names,
        effort.neighbours() ? Neighbours.of(data.features().select(rows), labels) : null,
        CorpusSize.of(data).shortlist());
  }
}
