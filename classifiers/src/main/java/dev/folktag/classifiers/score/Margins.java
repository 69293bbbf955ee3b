package dev.folktag.classifiers.score;

/** The margins of the tag's own classifier and of its group's. */
final class Margins implements Signal {
  @Override
  public int width() {
    return 2;
  }

  @Override
  public void measure(Candidates candidates, Evidence out) {
    for (int place = 0; place < candidates.size(); place++) {
      out.set(place, 0, candidates.margin(place, false));
      out.set(place, 1, candidates.margin(place, true));
    }
  }
}
