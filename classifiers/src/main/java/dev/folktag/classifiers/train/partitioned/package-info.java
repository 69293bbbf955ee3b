/** The passes of training that run on a cluster's executors. */
@NullMarked
package dev.folktag.classifiers.train.partitioned;

import org.jspecify.annotations.NullMarked;
