/** The commands that judge models: evaluate, compare and promote. */
@NullMarked
package dev.folktag.cli.evaluate;

import org.jspecify.annotations.NullMarked;
