import org.jspecify.annotations.NullMarked;

/** Crawls weblogs, learns tags from their authors' categories, and serves a browser by tag. */
@NullMarked
module dev.folktag.weblog {
  requires transitive dev.folktag.classifiers;
  requires crawler.commons;
  requires dev.folktag.eval;
  requires dev.folktag.formats;
  requires gg.jte.runtime;
  requires io.javalin;
  requires java.sql;
  requires org.apache.httpcomponents.client5.httpclient5;
  requires org.apache.httpcomponents.core5.httpcore5;
  requires org.jdbi.v3.core;
  requires org.xerial.sqlitejdbc;

  exports dev.folktag.weblog;
  exports dev.folktag.weblog.browse;
  exports dev.folktag.weblog.crawl;
  exports dev.folktag.weblog.store;
}
