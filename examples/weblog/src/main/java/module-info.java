import org.jspecify.annotations.NullMarked;

/** Crawls weblogs, learns tags from their authors' categories, and serves a browser by tag. */
@NullMarked
module dev.folktag.weblog {
  requires transitive dev.folktag.classifiers;
  requires dev.folktag.eval;
  requires dev.folktag.formats;
  requires gg.jte.runtime;
  requires io.javalin;
  requires java.sql;
  requires org.jdbi.v3.core;
  requires org.xerial.sqlitejdbc;
}
