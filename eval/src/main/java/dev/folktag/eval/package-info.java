/**
 * How well a tagger does, as plain data; start at {@link dev.folktag.eval.Evaluation}. Every figure
 * is a fraction from 0 to 1, and one with nothing to divide by is 0, never NaN.
 */
@NullMarked
package dev.folktag.eval;

import org.jspecify.annotations.NullMarked;
