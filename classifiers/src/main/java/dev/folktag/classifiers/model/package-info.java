/** Internal: what training learned, as immutable data. Start at {@code Model}. */
@NullMarked
package dev.folktag.classifiers.model;

import org.jspecify.annotations.NullMarked;
