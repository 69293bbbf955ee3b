package dev.folktag.classifiers;

import java.time.Duration;

/**
 * A model, with what its training saw.
 *
 * @param model the model
 * @param untagged how many documents were left out for having no tags
 * @param read the time spent waiting for the corpus
 * @param features the further time spent counting and weighting features
 * @param learn the time spent on the hierarchy, the weights and the probabilities
 */
public record Training(
    TagModel model, int untagged, Duration read, Duration features, Duration learn) {}
