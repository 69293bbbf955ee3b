/** Documents, corpora, taggers and hierarchies. */
@NullMarked
package dev.folktag.core;

import org.jspecify.annotations.NullMarked;
