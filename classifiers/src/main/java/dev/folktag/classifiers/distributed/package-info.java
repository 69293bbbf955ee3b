/** The passes of training that run on a cluster's executors. */
@NullMarked
package dev.folktag.classifiers.distributed;

import org.jspecify.annotations.NullMarked;
