/** Reads and writes corpora and hierarchies in files, gzipped or not. */
@NullMarked
package dev.folktag.formats;

import org.jspecify.annotations.NullMarked;
