package dev.folktag.classifiers.train;

import dev.folktag.classifiers.score.CalibratedRanker;

/**
 * How a draft saw one held-out document.
 *
 * @param right whether the document has each of the candidate tags
 * @param tags the tags that it has and that the draft could have given
 * @param weight how much it counts; 1 is usual
 * @param date its date if the draft saw only older documents, and else {@link #ANY_TIME}
 */
record Trial(
    CalibratedRanker.Observation seen, boolean[] right, int[] tags, float weight, long date) {
  static final long ANY_TIME = Long.MIN_VALUE;
}
