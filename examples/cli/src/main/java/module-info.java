import org.jspecify.annotations.NullMarked;

/** The folktag command. As a module of its own, it can use only what the library exports. */
@NullMarked
module dev.folktag.cli {
  requires dev.folktag.classifiers;
  requires dev.folktag.eval;
  requires dev.folktag.formats;
  requires dev.folktag.hierarchy;
  requires dev.folktag.weblog;
  requires com.fasterxml.jackson.core;
  requires com.j2html;
  requires info.picocli;

  opens dev.folktag.cli to
      info.picocli;
  opens dev.folktag.cli.data to
      info.picocli;
  opens dev.folktag.cli.evaluate to
      info.picocli;
  opens dev.folktag.cli.options to
      info.picocli;
  opens dev.folktag.cli.tag to
      info.picocli;
  opens dev.folktag.cli.train to
      info.picocli;
  opens dev.folktag.cli.weblog to
      info.picocli;
}
