/** Internal: from nodes' scores to tags' probabilities. */
@NullMarked
package dev.folktag.classifiers.rank;

import org.jspecify.annotations.NullMarked;
