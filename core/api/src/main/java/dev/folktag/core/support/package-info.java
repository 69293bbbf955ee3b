/** Threads, seeds and safe file writes, for Folktag's modules and code that extends them. */
@NullMarked
package dev.folktag.core.support;

import org.jspecify.annotations.NullMarked;
