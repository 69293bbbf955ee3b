/**
 * What training asks of a cluster engine. Implement {@link
 * dev.folktag.classifiers.cluster.Partitioned} to train on yours.
 */
@NullMarked
package dev.folktag.classifiers.cluster;

import org.jspecify.annotations.NullMarked;
