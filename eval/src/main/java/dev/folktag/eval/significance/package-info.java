/**
 * Whether two systems differ by more than chance; start at {@link
 * dev.folktag.eval.significance.Pairs}.
 */
@NullMarked
package dev.folktag.eval.significance;

import org.jspecify.annotations.NullMarked;
