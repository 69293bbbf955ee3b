/** Internal: the checksummed sections that a model file is made of. */
@NullMarked
package dev.folktag.classifiers.file;

import org.jspecify.annotations.NullMarked;
