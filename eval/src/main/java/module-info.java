import org.jspecify.annotations.NullMarked;

/** Metrics for any tagger. */
@NullMarked
module dev.folktag.eval {
  requires transitive dev.folktag.core;

  exports dev.folktag.eval;
}
