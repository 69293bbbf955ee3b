package dev.folktag.classifiers.cluster;

import dev.folktag.classifiers.tree.NodeSample;

/**
 * The most that training brings to one machine. Past a limit it takes a sample, by hash.
 *
 * @param nodeFeatures the features, summed over its documents, that one node learns from; the task
 *     needs about 40 bytes for each
 * @param sampledDocuments the documents whose tags the driver sees, besides some 32 for each tag
 * @param heldOutDocuments the documents from which the driver learns probabilities
 */
public record ClusterLimits(long nodeFeatures, int sampledDocuments, int heldOutDocuments) {
  /** A node is as large as on one machine, and up to a million documents are treated as there. */
  public static final ClusterLimits DEFAULT =
      new ClusterLimits(NodeSample.MOST_ENTRIES, 1_000_000, 20_000);

  /** Checks that each limit leaves enough to learn from, and that a node fits in an array. */
  public ClusterLimits {
    require("nodeFeatures", nodeFeatures, 1000);
    require("sampledDocuments", sampledDocuments, 100);
    require("heldOutDocuments", heldOutDocuments, 100);
  }

  /** Returns these limits with another for a node. */
  public ClusterLimits withNodeFeatures(long features) {
    return new ClusterLimits(features, sampledDocuments, heldOutDocuments);
  }

  private static void require(String name, long value, int least) {
    if (value < least || value > 1 << 30) {
      throw new IllegalArgumentException(
          name + " must be from " + least + " to " + (1 << 30) + ", not " + value);
    }
  }
}
