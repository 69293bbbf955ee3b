package dev.folktag.classifiers.train;

import dev.folktag.classifiers.features.Dataset;
import dev.folktag.classifiers.features.DocumentFacts;
import dev.folktag.classifiers.model.TagCounts;
import dev.folktag.classifiers.tree.NodeTrainer;
import java.util.List;

/**
 * Documents as rows, wherever those are. One machine answers each request with all of its rows; a
 * cluster sends only bounded samples.
 */
public interface EncodedCorpus {
  /** Returns how many features the documents have between them. */
  long entries();

  TagCounts tagCounts();

  /** Returns rows that show every tag. Those that a hierarchy method reads have their features. */
  Dataset sample();

  /** Returns the facts of an even sample of the documents. */
  List<DocumentFacts> evenSample();

  /** Returns the most documents that may be held out. */
  int mostHeldOut();

  /** Returns at least the rows that are in a fold. */
  Dataset heldOut(Folds folds);

  /** Runs the tasks that learn a draft for each of some folds, and then the final classifiers. */
  List<NodeTrainer.Learned> learn(NodeTrainer nodes, RowWeights weights, Folds folds, int[] drafts);
}
