/** Editors' rules, which block, merge and set thresholds for the tags of any tagger. */
@NullMarked
package dev.folktag.core.rules;

import org.jspecify.annotations.NullMarked;
