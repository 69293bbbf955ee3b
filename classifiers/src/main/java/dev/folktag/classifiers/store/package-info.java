/** Internal: all reading and writing of model files. Start at {@code ModelFile}. */
@NullMarked
package dev.folktag.classifiers.store;

import org.jspecify.annotations.NullMarked;
