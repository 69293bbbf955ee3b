/** Excel workbooks. */
@NullMarked
package dev.folktag.formats.workbook;

import org.jspecify.annotations.NullMarked;
