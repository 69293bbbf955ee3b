import org.jspecify.annotations.NullMarked;

/** Corpus readers and writers. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are built later.
module dev.folktag.formats {
  requires transitive dev.folktag.core;
  requires com.fasterxml.jackson.core;
  requires java.xml;
  requires com.rometools.rome;
  requires org.jdom2;
  requires org.apache.commons.csv;
  requires org.apache.commons.compress;
  requires org.dhatim.fastexcel.reader;
  requires org.jsoup;
  requires org.tomlj;
  requires org.yaml.snakeyaml;
  requires org.slf4j; // ROME needs it, but as an automatic module cannot say so.

  exports dev.folktag.formats;
  exports dev.folktag.formats.options;
  exports dev.folktag.formats.charsets to
      dev.folktag.cli,
      dev.folktag.weblog;
}
