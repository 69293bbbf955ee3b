/** Internal: learning probabilities and thresholds from held-out documents. */
@NullMarked
package dev.folktag.classifiers.calibrate;

import org.jspecify.annotations.NullMarked;
