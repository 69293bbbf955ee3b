package dev.folktag.core;

/** Shows what every classifier in a hierarchy says, with no search and no gating by ancestors. */
public interface NodeScorer {
  /** Returns the hierarchy that was trained. Its tags are on its leaves, one to a leaf. */
  Hierarchy hierarchy();

  /**
   * Returns each node's raw score, by node number: a margin or log odds, positive where the node's
   * classifier says yes. The root has no classifier and scores positive infinity.
   */
  float[] nodeScores(Document document);
}
