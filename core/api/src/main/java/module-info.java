import org.jspecify.annotations.NullMarked;

/** The types that every other part of Folktag speaks in. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are built later.
module dev.folktag.core {
  requires transitive org.jspecify;
  requires it.unimi.dsi.fastutil.core;

  exports dev.folktag.core;
  exports dev.folktag.core.features;
  exports dev.folktag.core.folksonomy;
  exports dev.folktag.core.rules;
  exports dev.folktag.core.support;
  exports dev.folktag.core.internal to
      dev.folktag.classifiers,
      dev.folktag.cli,
      dev.folktag.eval,
      dev.folktag.formats,
      dev.folktag.hierarchy,
      dev.folktag.tribuo,
      dev.folktag.weblog;
  exports dev.folktag.core.names to
      dev.folktag.classifiers,
      dev.folktag.cli,
      dev.folktag.contracts,
      dev.folktag.eval,
      dev.folktag.formats,
      dev.folktag.text,
      dev.folktag.tribuo,
      dev.folktag.weblog;
}
