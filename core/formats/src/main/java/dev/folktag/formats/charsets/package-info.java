/** The names of encodings. For Folktag's own modules only. */
@NullMarked
package dev.folktag.formats.charsets;

import org.jspecify.annotations.NullMarked;
