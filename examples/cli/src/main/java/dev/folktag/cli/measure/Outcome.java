package dev.folktag.cli.measure;

import dev.folktag.eval.Confusion;
import java.time.Duration;
import java.util.List;

/**
 * A variant's figures and their cost.
 *
 * @param batches the counts over all tags in disjoint batches of test documents, the same for every
 *     variant
 * @param training the time to learn, without reading and counting features
 * @param tagging the time to choose tags for the test documents
 */
public record Outcome(
    Measurement measurement, List<Confusion> batches, Duration training, Duration tagging) {}
