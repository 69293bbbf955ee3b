/** Internal: from features to candidates, signals, probabilities and chosen tags. */
@NullMarked
package dev.folktag.classifiers.score;

import org.jspecify.annotations.NullMarked;
