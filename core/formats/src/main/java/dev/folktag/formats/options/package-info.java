/** How to read a file whose format, columns, dates or tags Folktag should not work out itself. */
@NullMarked
package dev.folktag.formats.options;

import org.jspecify.annotations.NullMarked;
