import org.jspecify.annotations.NullMarked;

/** Corpus readers and writers. */
@NullMarked
module dev.folktag.formats {
  requires transitive dev.folktag.core;
  requires com.fasterxml.jackson.core;
  requires java.xml;
  requires org.jsoup;

  exports dev.folktag.formats;
}
