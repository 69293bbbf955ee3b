/** Internal: from documents to weighted features. */
@NullMarked
package dev.folktag.classifiers.input;

import org.jspecify.annotations.NullMarked;
