/**
 * Whether a new model may replace the one in use; start at {@link
 * dev.folktag.eval.promotion.PromotionCheck}.
 */
@NullMarked
package dev.folktag.eval.promotion;

import org.jspecify.annotations.NullMarked;
