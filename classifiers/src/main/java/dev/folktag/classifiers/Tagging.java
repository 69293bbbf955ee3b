package dev.folktag.classifiers;

import dev.folktag.core.ScoredTag;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A model's answer for one document: an unmodifiable list of tags, best first. */
public final class Tagging extends AbstractList<ScoredTag> implements RandomAccess {
  private final List<ScoredTag> tags;
  private final double knownShare;

  Tagging(List<ScoredTag> tags, double knownShare) {
    this.tags = tags;
    this.knownShare = knownShare;
  }

  /**
   * Returns the share of the document's words that the model knows, from 0 to 1. For a document
   * with no words, such as a vector, it is the share of its features.
   */
  public double knownShare() {
    return knownShare;
  }

  @Override
  public ScoredTag get(int index) {
    return tags.get(index);
  }

  @Override
  public int size() {
    return tags.size();
  }
}
