/** The streams and files that every command uses, and how figures and failures are worded. */
@NullMarked
package dev.folktag.cli.io;

import org.jspecify.annotations.NullMarked;
