import org.jspecify.annotations.NullMarked;

/** Metrics for any tagger. */
@NullMarked
module dev.folktag.eval {
  requires transitive dev.folktag.core;
  requires org.apache.commons.statistics.inference;

  exports dev.folktag.eval;
  exports dev.folktag.eval.promotion;
  exports dev.folktag.eval.roc;
  exports dev.folktag.eval.significance;
  exports dev.folktag.eval.split;
}
