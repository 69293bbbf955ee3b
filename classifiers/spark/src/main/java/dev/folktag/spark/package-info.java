/** Folktag on Apache Spark. Start at {@link dev.folktag.spark.SparkTrainer}. */
@NullMarked
package dev.folktag.spark;

import org.jspecify.annotations.NullMarked;
