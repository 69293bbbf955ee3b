import org.jspecify.annotations.NullMarked;

/** Short programs to copy. As a module of their own, they can use only what the library exports. */
@NullMarked
module dev.folktag.recipes {
  requires dev.folktag.classifiers;
  requires dev.folktag.eval;
  requires dev.folktag.formats;
  requires jdk.httpserver;
}
