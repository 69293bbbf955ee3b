/** Turns many people's tags into a corpus, and describes how a corpus's tags are distributed. */
@NullMarked
package dev.folktag.core.folksonomy;

import org.jspecify.annotations.NullMarked;
