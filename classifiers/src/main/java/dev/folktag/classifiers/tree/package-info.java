/** Internal: a linear classifier on every node of a tree, trained and scored. */
@NullMarked
package dev.folktag.classifiers.tree;

import org.jspecify.annotations.NullMarked;
