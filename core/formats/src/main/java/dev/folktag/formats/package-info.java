/** Corpora in files: JSON Lines and sparse vectors, gzipped or not. */
@NullMarked
package dev.folktag.formats;

import org.jspecify.annotations.NullMarked;
