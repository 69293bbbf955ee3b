/** Requires nothing but Folktag, which must bring the rest. */
module com.example.app {
  requires dev.folktag.classifiers;
  requires dev.folktag.eval;
  requires dev.folktag.formats;
  requires dev.folktag.tribuo;
}
