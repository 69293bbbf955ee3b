/** The folktag command and its demo. The other commands are in the packages below. */
@NullMarked
package dev.folktag.cli;

import org.jspecify.annotations.NullMarked;
