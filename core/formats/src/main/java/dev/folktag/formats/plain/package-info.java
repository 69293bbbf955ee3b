/** Reads corpora of plain text: fastText files and folders. */
@NullMarked
package dev.folktag.formats.plain;

import org.jspecify.annotations.NullMarked;
