/** The commands that work on a corpus or a graph: convert, candidates, hierarchy and partition. */
@NullMarked
package dev.folktag.cli.data;

import org.jspecify.annotations.NullMarked;
