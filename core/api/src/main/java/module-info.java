import org.jspecify.annotations.NullMarked;

/** The types that every other part of Folktag speaks in. */
@NullMarked
module dev.folktag.core {
  requires transitive org.jspecify;
  requires it.unimi.dsi.fastutil.core;

  exports dev.folktag.core;
  exports dev.folktag.core.features;
  exports dev.folktag.core.folksonomy;
  exports dev.folktag.core.rules;
  exports dev.folktag.core.support;
}
