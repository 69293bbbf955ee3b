/** The threads that work is spread over. */
@NullMarked
package dev.folktag.core.support;

import org.jspecify.annotations.NullMarked;
