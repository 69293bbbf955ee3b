/** Train a model, save it, load it, and tag with it. */
@NullMarked
package dev.folktag.classifiers;

import org.jspecify.annotations.NullMarked;
