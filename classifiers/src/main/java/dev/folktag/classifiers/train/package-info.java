/** Internal: the steps from a corpus to a model. Start at {@code Pipeline}. */
@NullMarked
package dev.folktag.classifiers.train;

import org.jspecify.annotations.NullMarked;
