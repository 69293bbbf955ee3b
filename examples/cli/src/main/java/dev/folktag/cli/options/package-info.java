/** Options that commands of several packages share. */
@NullMarked
package dev.folktag.cli.options;

import org.jspecify.annotations.NullMarked;
