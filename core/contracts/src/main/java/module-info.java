import org.jspecify.annotations.NullMarked;

/** Tests to run against your own implementations of Folktag's interfaces. */
@NullMarked
module dev.folktag.contracts {
  requires transitive dev.folktag.core;
  requires transitive net.jqwik.api;
  requires jdk.management;
  requires org.assertj.core;

  exports dev.folktag.contracts;
}
