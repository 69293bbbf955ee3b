/** Documents as numbers: sparse matrices and their weighting. */
@NullMarked
package dev.folktag.core.features;

import org.jspecify.annotations.NullMarked;
