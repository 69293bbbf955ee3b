import org.jspecify.annotations.NullMarked;

/** Tag graphs, a graph partitioner, and methods that arrange tags in a tree. */
@NullMarked
module dev.folktag.hierarchy {
  requires transitive dev.folktag.core;
  requires it.unimi.dsi.fastutil.core;

  exports dev.folktag.hierarchy;
  exports dev.folktag.hierarchy.partition;
}
