/** When two spellings are one name. For Folktag's own modules only. */
@NullMarked
package dev.folktag.core.names;

import org.jspecify.annotations.NullMarked;
