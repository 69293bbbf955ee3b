/** What the weblog's crawler has fetched. For Folktag's own modules only. */
@NullMarked
package dev.folktag.formats.web;

import org.jspecify.annotations.NullMarked;
