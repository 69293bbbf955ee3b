package dev.folktag.classifiers;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A model, with what its training saw.
 *
 * @param model the model
 * @param untagged how many documents were left out for having no tags
 * @param mergedSpellings for each tag that was written in more than one way, those ways
 * @param read the time spent waiting for the corpus
 * @param features the further time spent counting and weighting features
 * @param learn the time spent on the hierarchy, the weights and the probabilities
 */
public record Training(
    TagModel model,
    int untagged,
    Map<String, List<String>> mergedSpellings,
    Duration read,
    Duration features,
    Duration learn) {}
