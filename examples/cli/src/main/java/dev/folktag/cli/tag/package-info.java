/** The commands that ask a model: tag and info. */
@NullMarked
package dev.folktag.cli.tag;

import org.jspecify.annotations.NullMarked;
