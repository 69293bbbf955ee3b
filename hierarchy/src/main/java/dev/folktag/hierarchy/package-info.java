/** Arranges tags in a tree, by how they occur together and what their documents say. */
@NullMarked
package dev.folktag.hierarchy;

import org.jspecify.annotations.NullMarked;
