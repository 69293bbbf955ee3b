/** The weblog command and its subcommands. */
@NullMarked
package dev.folktag.cli.weblog;

import org.jspecify.annotations.NullMarked;
