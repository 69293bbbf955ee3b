/**
 * {@link dev.folktag.tribuo.TribuoLearner} puts Tribuo inside Folktag, and {@link
 * dev.folktag.tribuo.TribuoTrainer} puts Folktag inside Tribuo.
 */
@NullMarked
package dev.folktag.tribuo;

import org.jspecify.annotations.NullMarked;
