/** Records with named columns, and the tables that hold them. The package is not exported. */
@NullMarked
package dev.folktag.formats.tables;

import org.jspecify.annotations.NullMarked;
