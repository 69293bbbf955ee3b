/** Internal: inner loops that several stages share. */
@NullMarked
package dev.folktag.classifiers.math;

import org.jspecify.annotations.NullMarked;
