/** Folktag timed beside its peers. */
@NullMarked
package dev.folktag.benchmarks;

import org.jspecify.annotations.NullMarked;
