/** The commands that write a model: train and update. */
@NullMarked
package dev.folktag.cli.train;

import org.jspecify.annotations.NullMarked;
