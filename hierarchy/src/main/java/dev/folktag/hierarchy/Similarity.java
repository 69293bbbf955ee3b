package dev.folktag.hierarchy;

/** How alike two tags are, judged by the sets of documents A and B that carry them. */
public enum Similarity {
  /** |A ∩ B|, the number of documents with both. It favours frequent tags. */
  MATCHING,

  /** |A ∩ B| / |A ∪ B|, from 0 to 1. */
  JACCARD,

  /** 2 |A ∩ B| / (|A| + |B|), from 0 to 1. */
  DICE,

  /** |A ∩ B| / √(|A| |B|), from 0 to 1. It is the kindest to a rare tag beside a common one. */
  COSINE;

  float of(float both, float first, float second) {
    return switch (this) {
      case MATCHING -> both;
      case JACCARD -> both / (first + second - both);
      case DICE -> 2 * both / (first + second);
      case COSINE -> (float) (both / StrictMath.sqrt((double) first * second));
    };
  }
}
