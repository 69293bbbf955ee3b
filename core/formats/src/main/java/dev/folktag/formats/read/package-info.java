/** What every corpus reader needs. The package is not exported. */
@NullMarked
package dev.folktag.formats.read;

import org.jspecify.annotations.NullMarked;
