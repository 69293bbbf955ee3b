/** Features from the words and addresses of a document. */
@NullMarked
package dev.folktag.text;

import org.jspecify.annotations.NullMarked;
