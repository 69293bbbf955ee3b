/** Reads multi-label ARFF files, as Mulan and MEKA write them. */
@NullMarked
package dev.folktag.formats.arff;

import org.jspecify.annotations.NullMarked;
