import org.jspecify.annotations.NullMarked;

/** Features from the words and addresses of a document. */
@NullMarked
module dev.folktag.text {
  requires transitive dev.folktag.core;
  requires org.apache.lucene.analysis.common;
  requires org.apache.lucene.core;

  exports dev.folktag.text;
}
