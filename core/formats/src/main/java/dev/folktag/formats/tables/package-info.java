/** Records with named columns: JSON objects and the rows of tables. The package is not exported. */
@NullMarked
package dev.folktag.formats.tables;

import org.jspecify.annotations.NullMarked;
