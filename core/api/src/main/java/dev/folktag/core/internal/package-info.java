/**
 * Counting features, finding copies, seeds and safe file writes. For Folktag's own modules only.
 *
 * @serial exclude
 */
@NullMarked
package dev.folktag.core.internal;

import org.jspecify.annotations.NullMarked;
