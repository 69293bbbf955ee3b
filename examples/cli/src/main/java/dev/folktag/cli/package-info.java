/** The folktag command, with a file for each of its subcommands. */
@NullMarked
package dev.folktag.cli;

import org.jspecify.annotations.NullMarked;
