/**
 * What every threshold would do: ROC curves, their hulls, and precision-recall curves. Start at
 * {@link dev.folktag.eval.roc.RocCurve} with plain scores, or {@link
 * dev.folktag.eval.roc.ScoreTable} with a model.
 */
@NullMarked
package dev.folktag.eval.roc;

import org.jspecify.annotations.NullMarked;
