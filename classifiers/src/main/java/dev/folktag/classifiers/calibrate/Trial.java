package dev.folktag.classifiers.calibrate;

import dev.folktag.classifiers.input.Coverage;

/**
 * How a draft saw one held-out document.
 *
 * @param evidence a row for each shortlisted tag
 * @param right whether the document has each of those tags
 * @param tags how many tags it has that the draft could have given
 * @param weight how much it counts; 1 on average
 */
public record Trial(float[] evidence, boolean[] right, int tags, Coverage coverage, float weight) {}
