/** Internal: from a document to its features, and from a corpus to rows of them. */
@NullMarked
package dev.folktag.classifiers.features;

import org.jspecify.annotations.NullMarked;
