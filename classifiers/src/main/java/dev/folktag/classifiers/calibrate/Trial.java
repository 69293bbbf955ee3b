package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.input.Coverage;

/**
 * How a draft saw one held-out document.
 *
 * @param evidence a row for each shortlisted tag
 * @param shortlisted those tags
 * @param right whether the document has each of them
 * @param tags the tags that it has and that the draft could have given
 * @param weight how much it counts; 1 is usual
 * @param date its date if the draft saw only older documents, and else {@link #ANY_TIME}
 */
public record Trial(
    float[] evidence,
    int[] shortlisted,
    boolean[] right,
    int[] tags,
    Coverage coverage,
    float weight,
    long date) {
  static final long ANY_TIME = Long.MIN_VALUE;

  boolean isLater() {
    return date != ANY_TIME;
  }
}
