/**
 * Dividing a corpus into training and test documents; start at {@link
 * dev.folktag.eval.split.Splits}.
 */
@NullMarked
package dev.folktag.eval.split;

import org.jspecify.annotations.NullMarked;
