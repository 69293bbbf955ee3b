/**
 * Cuts any weighted graph into parts of equal weight, by multilevel recursive bisection (Karypis
 * and Kumar's scheme). Start at {@link dev.folktag.hierarchy.partition.Partitioner}.
 */
@NullMarked
package dev.folktag.hierarchy.partition;

import org.jspecify.annotations.NullMarked;
