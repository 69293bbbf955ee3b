/** Readers of HTML and XML: pages, feeds, bookmark exports and WordPress exports. */
@NullMarked
package dev.folktag.formats.markup;

import org.jspecify.annotations.NullMarked;
