package dev.folktag.classifiers.score;

/** How many of the document's features the model knows, and what share of its words. */
final class KnownWords implements Signal {
  @Override
  public int width() {
    return 2;
  }

  @Override
  public void measure(Candidates candidates, Evidence out) {
    float length = Signal.root(Signal.root(candidates.document().row().size()));
    float share = (float) candidates.document().coverage().share();
    for (int place = 0; place < candidates.size(); place++) {
      out.set(place, 0, length);
      out.set(place, 1, share);
    }
  }
}
