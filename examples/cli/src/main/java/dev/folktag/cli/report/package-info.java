/**
 * Reports as single HTML files. Java writes the text and the data; the browser draws the plots, so
 * nothing here needs fonts or a display.
 */
@NullMarked
package dev.folktag.cli.report;

import org.jspecify.annotations.NullMarked;
