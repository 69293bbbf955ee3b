/** Runs models over test documents, and keeps the figures that the commands and reports show. */
@NullMarked
package dev.folktag.cli.measure;

import org.jspecify.annotations.NullMarked;
